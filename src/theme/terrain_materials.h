#pragma once

#include "map/cell.h"
#include "theme/terrain_meaning.h"

namespace hexmap {

/// A cache of the material of each of a map's terrains. It must not outlive the map, and only one thread may use it.
class TerrainMaterials {
 public:
  explicit TerrainMaterials(const Map& map) : theme_(themeOf(map)), palette_(*map.palette) { known_.fill(kUnknown); }

  [[nodiscard]] const Theme& theme() const { return theme_; }
  /// Returns the index of a terrain's material in `Theme::materials`.
  [[nodiscard]] int indexOf(int terrain) const {
    if (known_[terrain] == kUnknown)
      known_[terrain] = static_cast<std::uint8_t>(meaningOf(theme_, palette_[terrain]).materialIndex);
    return known_[terrain];
  }
  [[nodiscard]] const Material& of(const HexCell& cell) const { return theme_.materials[indexOf(cell.terrain)]; }

 private:
  static constexpr std::uint8_t kUnknown = 255;

  const Theme& theme_;
  const Palette& palette_;
  mutable std::array<std::uint8_t, kMaxPaletteSize> known_{};
};

inline bool isFrozen(const TerrainMaterials& materials, const HexCell& cell) {
  return cell.water > 0 && materials.of(cell).traits.frozen;
}

}  // namespace hexmap
