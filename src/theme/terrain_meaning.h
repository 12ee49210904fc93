#pragma once

#include "map/map.h"
#include "theme/theme.h"

namespace hexmap {

/// The material and the kind of ground that a terrain has in a theme. It holds pointers into that theme.
struct TerrainMeaning {
  int materialIndex = 0;  ///< The index of the terrain's material in `Theme::materials`.
  const Material* material = nullptr;
  /// The material's name, or the keyword that selected it, such as "mud" for earth. Storing this word as a terrain's
  /// `material` preserves the terrain's meaning when it is renamed.
  std::string_view word;
  /// The terrain's kind of ground, or `kPlain` if neither its name nor its material implies one.
  GroundKind kind = GroundKind::kPlain;
  /// The terrain's kind of ground if it is known, or else the kind that is nearest in colour.
  GroundKind likelyKind = kind;
};

/// Determines a terrain's material and kind of ground in a theme. No other code may decide that. The terrain's
/// `material` is used if it is set. Otherwise the material is inferred from the terrain's name, and `replaceEntry`
/// stores it when the terrain is renamed.
TerrainMeaning meaningOf(const Theme& theme, const PaletteEntry& terrain);

/// Returns the index of the theme's material that has `word` as its name or as a keyword, ignoring letter case.
std::optional<int> materialCalled(const Theme& theme, std::string_view word);

/// Returns the default theme's material for a kind of ground.
inline const Material& defaultMaterialOf(GroundKind kind) {
  return builtinTheme(0).materials[static_cast<std::size_t>(kind)];
}

/// Makes a terrain in the default theme's colour for `name`, which must suggest a kind of ground.
PaletteEntry newTerrainNamed(std::string_view name);

}  // namespace hexmap
