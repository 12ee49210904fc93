#pragma once

#include "base/progress.h"
#include "map/colour.h"
#include "map/map.h"
#include "theme/grain.h"
#include "theme/material_traits.h"
#include "theme/model.h"

namespace hexmap {

/// A role that a theme fills with models, such as the plants or the walls.
enum class ThemeModelRole : std::uint8_t {
  kPlants,
  kFarms,
  kBuildings,
  kHalls,
  kLandmarks,
  kWall,
  kTower,
  kPost,
  kGate,
  kBridge,
  kStructure,
  kPeaks,
  kLitter
};
inline constexpr std::array<std::string_view, 13> kSlotNames{"plants",    "farms", "buildings", "halls", "landmarks",
                                                             "wall",      "tower", "post",      "gate",  "bridge",
                                                             "structure", "peaks", "litter"};

/// An index into `Theme::models`.
using ModelId = std::uint16_t;

/// A theme's description of one type of ground: its texture, the models that stand on it, and what it means.
struct Material {
  /// A theme may have this many materials besides the plain one. A ground vertex stores its material in six bits, and
  /// one value is reserved for river beds.
  static constexpr int kMost = 62;

  std::string name;
  std::vector<std::string> words;  ///< Any of these words in a terrain's name suggests this material.
  MaterialTraits traits;
  std::optional<Colour> colour;
  ProceduralTextureKind grain = ProceduralTextureKind::kPlain;
  std::string textureFile;
  std::shared_ptr<const Texture> texture;  ///< An image texture, which replaces the procedural `grain` if it is set.
  double size = 4;                         ///< The ground texture repeats after this many hex radii.
  /// The models for each `ThemeModelRole` on this ground. A slot that the material does not set has the theme-wide
  /// models.
  std::array<std::vector<ModelId>, kSlotNames.size()> slots;

  [[nodiscard]] const std::vector<ModelId>& operator[](ThemeModelRole slot) const {
    return slots[static_cast<std::size_t>(slot)];
  }
};

struct ThemeColours {
  Colour water;  ///< The colour of deep water.
  Colour shallows;
  Colour shore;
  Colour road;
  Colour cliff;
  Colour stone;  ///< The colour of bridges and of the walls of structures.
  Colour roof;
  Colour sky;
  Colour light;
};

/// The models, materials, colours and light that a map is shown with. A theme is always usable: whatever could not be
/// loaded is replaced, and listed in `problems`.
struct Theme {
  static constexpr int kMostModels = 1024;  ///< A theme may add this many models to those of its base theme.

  std::string name;  ///< The built-in theme's name or the file's path, as in `MapAppearance::theme`.
  std::string text;  ///< The text of the theme's file. It is empty if the file could not be used.
  std::vector<Model> models;
  /// The theme's ground materials, of which the first is the plain fallback. If a terrain's name matches several
  /// materials, the earliest wins.
  std::vector<Material> materials;
  ThemeColours colours;
  double sun = 0;
  double hour = 0;
  Palette palette;
  ModelId placeholder = 0;
  ModelId spray = 0;    ///< The model of the spray at the foot of a waterfall of width 1.
  ModelId footing = 0;  ///< The model of a unit cube of masonry, which goes under walls and towers.
  /// For each `ThemeModelRole`, the height of its tallest model in any material, in hex radii.
  std::array<float, kSlotNames.size()> tops{};
  // In the distant view, these flat colours replace the models of trees, farms and houses.
  Colour woods;
  Colour fields;
  Colour houses;

  std::vector<std::string> problems;  ///< Warnings for the user about what was wrong with the theme's files.
  /// Returns whether a file that the theme was read from, or that was missing then, has changed since.
  std::function<bool()> isOutdated = [] { return false; };
};

inline constexpr std::string_view kThemeExtension = ".hextheme";
inline constexpr std::array<std::string_view, 4> kThemeNames{"medieval", "desert", "winter", "colony"};

inline constexpr std::array<const char*, kThemeNames.size()> kThemeLabels{"Medieval", "Desert", "Winter", "Colony"};

const Theme& builtinTheme(std::size_t index);
/// Returns the index of a built-in theme, ignoring letter case. An empty name means the default theme.
std::optional<std::size_t> builtinThemeNamed(std::string_view name);
/// Returns the map's theme, or the default theme while the map's own theme file is not loaded.
const Theme& themeOf(const Map& map);
/// Loads the model and texture files that a theme names. An error message starts with the file's name.
struct ThemeFileLoaders {
  /// Loads a model file. Problems that still leave a usable model are passed to the callback.
  std::function<Result<ModelGeometry>(const std::string&, const std::function<void(const std::string&)>&)> model;
  std::function<Result<std::shared_ptr<const Texture>>(const std::string&)> texture;
};

/// Builds a theme from the text of its file. If `text` holds an error or cannot be parsed, the result is the default
/// theme, with the error in `problems`.
Theme buildTheme(Result<std::string> text, const ThemeFileLoaders& files, const Progress& progress = {});

/// Finds a model by its name. An exact match is preferred to one that differs in letter case.
std::optional<ModelId> modelNamed(const Theme& theme, std::string_view name);
/// Returns warnings about the models and materials that the map names and its theme lacks.
std::vector<std::string> missingFromTheme(const Map& map);

}  // namespace hexmap
