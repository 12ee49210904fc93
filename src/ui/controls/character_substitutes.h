#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hexmap {

/// Debian's Dear ImGui holds 16-bit characters, and turns any other into U+FFFD as soon as a field is typed in. So
/// text goes into a field with a stand-in for each character that it would lose, and comes out with the real ones.
class CharacterSubstitutes {
 public:
  static bool isSubstitute(unsigned character);

  /// Nothing if that takes more stand-ins than there are.
  std::optional<std::string> hide(std::string_view text);
  [[nodiscard]] std::string restore(std::string_view text) const;
  /// Makes room if there is little. No field may have the caret.
  void tidy();

 private:
  std::vector<std::string> hidden_;  ///< What each stand-in stands for.
};

}  // namespace hexmap
