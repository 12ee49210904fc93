#include "theme/dress.h"

namespace hexmap {

int materialNamed(const Theme& theme, std::string_view name) {
  constexpr std::size_t kLongestName = 200;
  const std::string whole = lowerCase(name.substr(0, kLongestName));
  const std::vector<Material>& materials = theme.materials;
  if (const auto exact = std::ranges::find(materials, whole, &Material::name); exact != materials.end())
    return static_cast<int>(exact - materials.begin());
  const auto isLetter = [&](std::size_t at) { return at < whole.size() && whole[at] >= 'a' && whole[at] <= 'z'; };
  const auto isAmong = [&](std::string_view word) {
    for (std::size_t at = whole.find(word); at != std::string::npos; at = whole.find(word, at + 1)) {
      if (!isLetter(at - 1) && !isLetter(at + word.size())) return true;
    }
    return false;
  };
  const auto found = std::ranges::find_if(
      materials, [&](const Material& material) { return std::ranges::any_of(material.words, isAmong); });
  return found == materials.end() ? 0 : static_cast<int>(found - materials.begin());
}

int materialOf(const Theme& theme, const PaletteEntry& entry) {
  const auto named = entry.material.empty()
                         ? theme.materials.end()
                         : std::ranges::find(theme.materials, lowerCase(entry.material), &Material::name);
  return named != theme.materials.end() ? static_cast<int>(named - theme.materials.begin())
                                        : materialNamed(theme, entry.name);
}

}  // namespace hexmap
