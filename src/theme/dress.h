#pragma once

#include "map/cell.h"
#include "map/map.h"
#include "theme/theme.h"

namespace hexmap {

/// The place among the theme's materials of the one that has this name, or else one of its words. 0 if none has.
int materialNamed(const Theme& theme, std::string_view name);
/// The one that it names, or else the one that its own name suggests.
int materialOf(const Theme& theme, const PaletteEntry& entry);

/// A map's theme, and each terrain's material, which is looked up when it is first asked for. For one thread.
class Dress {
 public:
  explicit Dress(const Map& map) : theme_(themeOf(map)), palette_(*map.palette) { known_.fill(kUnknown); }

  [[nodiscard]] const Theme& theme() const { return theme_; }
  [[nodiscard]] int indexOf(int terrain) const {
    if (known_[terrain] == kUnknown) known_[terrain] = static_cast<std::uint8_t>(materialOf(theme_, palette_[terrain]));
    return known_[terrain];
  }
  [[nodiscard]] const Material& of(const HexCell& cell) const { return theme_.materials[indexOf(cell.terrain)]; }

 private:
  static constexpr std::uint8_t kUnknown = 255;

  const Theme& theme_;
  const Palette& palette_;
  mutable std::array<std::uint8_t, kMaxPaletteSize> known_{};
};

/// Water over ground of the material ice is frozen over.
inline bool isFrozen(const Dress& dress, const HexCell& cell) { return cell.water > 0 && dress.of(cell).name == "ice"; }

}  // namespace hexmap
