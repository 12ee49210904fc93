#pragma once

#include "map/map.h"
#include "theme/theme.h"

namespace hexmap {

/// All that a terrain stands for in a theme. It points into that theme.
struct TerrainMeaning {
  int materialIndex = 0;  ///< The index into `Theme::materials`.
  const Material* material = nullptr;
  /// The material's name, or the one of its words that chose it, such as "mud" for earth. As a terrain's `material`,
  /// this word gives the same meaning under any name.
  std::string_view word;
  GroundKind kind = GroundKind::kPlain;  ///< The kind is plain if nothing but the terrain's colour hints at one.
  GroundKind likelyKind = kind;          ///< This is `kind` if that is known, or else the kind nearest in colour.
};

/// The one place that decides what a terrain means. Its `material` decides. A terrain without one has the material that
/// its name suggests, which `replaceEntry` writes down before the name changes.
TerrainMeaning meaningOf(const Theme& theme, const PaletteEntry& terrain);

/// Returns the index of the material that has `word` as its name or among its words, in any letter case.
std::optional<int> materialCalled(const Theme& theme, std::string_view word);

/// Returns the default theme's material for a kind of ground.
inline const Material& defaultMaterialOf(GroundKind kind) {
  return builtinTheme(0).materials[static_cast<std::size_t>(kind)];
}

/// Makes a terrain in the default theme's colour for `name`, which must suggest a kind of ground.
PaletteEntry newTerrainNamed(std::string_view name);

}  // namespace hexmap
