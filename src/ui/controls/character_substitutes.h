#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hexmap {

/// Preserves emoji and other characters past U+FFFF in a text field. Debian's Dear ImGui stores 16-bit characters, and
/// turns any other into U+FFFD when the user types. So each such character is swapped for a placeholder before editing,
/// and restored afterwards.
class EmojiSubstitutes {
 public:
  static bool isSubstitute(unsigned character);

  /// Returns `text` with a placeholder for each character that ImGui cannot hold, or nothing if the placeholders have
  /// run out.
  std::optional<std::string> hide(std::string_view text);
  [[nodiscard]] std::string restore(std::string_view text) const;
  /// Frees all placeholder characters if more than half are in use. Call it only while no text field has the focus.
  void tidy();

 private:
  std::vector<std::string> hidden_;  ///< The original character that each placeholder character stands for.
};

}  // namespace hexmap
