#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hexmap {

/// Carries emoji and other characters past U+FFFF through a text field. Debian's Dear ImGui holds 16-bit characters,
/// and turns any other into U+FFFD when the user types. So each such character is swapped for a substitute on the way
/// in, and restored on the way out.
class CharacterSubstitutes {
 public:
  static bool isSubstitute(unsigned character);

  /// Returns `text` with substitutes in it, or nothing if there are not enough substitutes.
  std::optional<std::string> hide(std::string_view text);
  [[nodiscard]] std::string restore(std::string_view text) const;
  /// Frees the substitutes if more than half are in use. Call it only while no text field has the focus.
  void tidy();

 private:
  std::vector<std::string> hidden_;  ///< The real character behind each substitute.
};

}  // namespace hexmap
