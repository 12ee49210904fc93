#include "ui/controls/character_substitutes.h"

#include <algorithm>

#include "base/text.h"

namespace hexmap {
namespace {

// Characters that ImGui's text fields cannot hold are replaced by code points of rare scripts. No font is loaded for
// those, so each shows as a question mark. Private-use characters would not work, because text fields reject them.
constexpr unsigned kFirst = 0xa000;
constexpr unsigned kCount = 0x700;

/// Returns the index of `character` among the placeholder code points that stand in for emoji and the like in text
/// fields, or nothing if it is not a placeholder.
std::optional<unsigned> placeOf(std::string_view character) {
  if (character.size() != 3) return std::nullopt;
  const unsigned place = charactersOf(character).front() - kFirst;
  return place < kCount ? std::optional(place) : std::nullopt;
}

std::string substituteAt(std::size_t place) {
  const std::size_t code = kFirst + place;
  return {static_cast<char>(0xe0U | (code >> 12U)), static_cast<char>(0x80U | ((code >> 6U) & 0x3fU)),
          static_cast<char>(0x80U | (code & 0x3fU))};
}

}  // namespace

bool EmojiSubstitutes::isSubstitute(unsigned character) { return character - kFirst < kCount; }

std::optional<std::string> EmojiSubstitutes::hide(std::string_view text) {
  std::string shown;
  for (std::string_view character; !text.empty(); text.remove_prefix(character.size())) {
    character = firstCharacter(text);
    // Zero bytes and invalid UTF-8 also get placeholder characters, since a zero byte would end the text field's
    // string, and file names may contain invalid UTF-8.
    const bool brokenOrZero = character.size() == 1 && static_cast<signed char>(character[0]) <= 0;
    if (character.size() < 4 && !brokenOrZero && !placeOf(character)) {
      shown += character;
      continue;
    }
    const auto place = static_cast<std::size_t>(std::ranges::find(hidden_, character) - hidden_.begin());
    if (place == kCount) return std::nullopt;
    if (place == hidden_.size()) hidden_.emplace_back(character);
    shown += substituteAt(place);
  }
  return shown;
}

std::string EmojiSubstitutes::restore(std::string_view text) const {
  std::string real;
  for (std::string_view character; !text.empty(); text.remove_prefix(character.size())) {
    character = firstCharacter(text);
    const std::optional<unsigned> place = placeOf(character);
    real += place && *place < hidden_.size() ? std::string_view(hidden_[*place]) : character;
  }
  return real;
}

void EmojiSubstitutes::tidy() {
  if (hidden_.size() > kCount / 2) hidden_.clear();
}

}  // namespace hexmap
