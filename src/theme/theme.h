#pragma once

#include "base/progress.h"
#include "map/colour.h"
#include "map/map.h"
#include "theme/grain.h"
#include "theme/material_traits.h"
#include "theme/model.h"

namespace hexmap {

/// What a model is for.
enum class Slot : std::uint8_t {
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

/// A place among a theme's models.
using ModelId = std::uint16_t;

/// A kind of ground.
struct Material {
  /// Besides the plain one. A vertex has six bits for them, and river beds take one value.
  static constexpr int kMost = 62;

  std::string name;
  std::vector<std::string> words;  ///< Any of which, in a terrain's name, means this material.
  MaterialTraits traits;
  std::optional<Colour> colour;
  Grain grain = Grain::kPlain;
  std::string textureFile;
  std::shared_ptr<const Texture> texture;                     ///< In place of the grain.
  double size = 4;                                            ///< After which either repeats, in radii.
  std::array<std::vector<ModelId>, kSlotNames.size()> slots;  ///< Its own, or else the theme's.

  [[nodiscard]] const std::vector<ModelId>& operator[](Slot slot) const {
    return slots[static_cast<std::size_t>(slot)];
  }
};

struct ThemeColours {
  Colour water;  ///< Where it is deep.
  Colour shallows;
  Colour shore;
  Colour road;
  Colour cliff;
  Colour stone;  ///< Of bridges and of structures' walls.
  Colour roof;
  Colour sky;
  Colour light;
};

/// All that a map is dressed in. It is whole whatever was wrong with its files.
struct Theme {
  static constexpr int kMostModels = 1024;  ///< Besides those of its base.

  std::string name;  ///< As `Look::theme` has it.
  std::string text;  ///< Of its file; empty if that could not be used.
  std::vector<Model> models;
  std::vector<Material> materials;  ///< The first is the plain one. Where a name fits several, the earlier counts.
  ThemeColours colours;
  double sun = 0;
  double hour = 0;
  Palette palette;
  ModelId placeholder = 0;
  ModelId spray = 0;                            ///< At the foot of a waterfall that is 1 wide.
  ModelId footing = 0;                          ///< A unit cube of masonry, under walls and towers.
  std::array<float, kSlotNames.size()> tops{};  ///< The highest in each slot, of any material, in radii.
  // How they look from afar.
  Colour woods;
  Colour fields;
  Colour houses;

  std::vector<std::string> problems;  ///< For the user.
  /// Whether one of the files that it was read from, or that were looked for, has changed since.
  std::function<bool()> isOutdated = [] { return false; };
};

inline constexpr std::string_view kThemeExtension = ".hextheme";
inline constexpr std::array<std::string_view, 4> kThemeNames{"medieval", "desert", "winter", "colony"};

inline constexpr std::array<const char*, kThemeNames.size()> kThemeLabels{"Medieval", "Desert", "Winter", "Colony"};

const Theme& builtinTheme(std::size_t index);
/// In any letter case. No name is the first.
std::optional<std::size_t> builtinThemeNamed(std::string_view name);
/// The first built-in one, while the map's own has not been loaded.
const Theme& themeOf(const Map& map);
/// Gives what a theme's text names. The failures start with the file's name.
struct ThemeFiles {
  /// What is wrong but leaves a model goes to the second.
  std::function<Result<Geometry>(const std::string&, const std::function<void(const std::string&)>&)> model;
  std::function<Result<std::shared_ptr<const Texture>>(const std::string&)> texture;
};

/// If `text` is a failure, or cannot be read, the first built-in theme stands in, with that as its problem.
Theme buildTheme(Result<std::string> text, const ThemeFiles& files, const Progress& progress = {});

/// Of several in other letter cases, the exact one.
std::optional<ModelId> modelNamed(const Theme& theme, std::string_view name);
/// What the map's markers and terrains name that its theme lacks.
std::vector<std::string> missingFromTheme(const Map& map);

}  // namespace hexmap
