#pragma once

#include "base/options.h"
#include "edit/symmetry.h"
#include "map/builtin.h"
#include "map/grid_shape.h"
#include "map/map.h"

namespace hexmap {

/// The kind of world to generate, which decides how land and sea are laid out.
enum class WorldPreset : std::uint8_t { kContinent, kIslands, kHighlands, kInlandSea, kDry, kSkirmish };
/// The side of the map that the prevailing wind comes from.
enum class WindDirection : std::uint8_t { kWest, kNorth, kEast, kSouth };

/// The stages of the world generator, in the order in which they run.
enum class GeneratorStage : std::uint8_t {
  kLand,
  kErosion,
  kRivers,
  kClimate,
  kForests,
  kTowns,
  kRegions,
  kSites,
  kPlayers
};

// These are the keys of the world generator's options.
inline constexpr OptionKey<WorldPreset> kWorldPresetOption{"preset"};
inline constexpr OptionKey<int> kWorldContinentsOption{"continents"};
inline constexpr OptionKey<std::uint32_t> kWorldSeedOption{"seed"};
inline constexpr OptionKey<int> kWorldPlayersOption{"players"};
inline constexpr OptionKey<int> kWorldRegionsOption{"regions"};
inline constexpr OptionKey<int> kWorldSitesOption{"sites"};
inline constexpr OptionKey<double> kWorldLandOption{"land"};
inline constexpr OptionKey<double> kWorldRoughnessOption{"roughness"};
inline constexpr OptionKey<double> kWorldErosionOption{"erosion"};
inline constexpr OptionKey<double> kWorldMoistureOption{"moisture"};
inline constexpr OptionKey<double> kWorldRiversOption{"rivers"};
inline constexpr OptionKey<double> kWorldLakesOption{"lakes"};
inline constexpr OptionKey<double> kWorldForestsOption{"forests"};
inline constexpr OptionKey<double> kWorldTownsOption{"towns"};
inline constexpr OptionKey<double> kWorldNorthOption{"north"};
inline constexpr OptionKey<double> kWorldSouthOption{"south"};
inline constexpr OptionKey<WindDirection> kWorldWindOption{"wind"};
inline constexpr OptionKey<std::vector<GeneratorStage>> kWorldStagesOption{"stages"};

/// A set of the world generator's stages.
class GeneratorStages {
 public:
  constexpr GeneratorStages(std::initializer_list<GeneratorStage> stages = {}) {
    for (const GeneratorStage stage : stages) add(stage);
  }
  constexpr void add(GeneratorStage stage) { bits_ |= 1U << static_cast<unsigned>(stage); }
  [[nodiscard]] constexpr bool has(GeneratorStage stage) const { return meets({stage}); }
  [[nodiscard]] constexpr bool meets(GeneratorStages others) const { return (bits_ & others.bits_) != 0; }
  bool operator==(const GeneratorStages&) const = default;

 private:
  unsigned bits_ = 0;
};

/// The stages that run for every new world.
inline constexpr GeneratorStages kUsualStages{GeneratorStage::kLand,    GeneratorStage::kErosion,
                                              GeneratorStage::kRivers,  GeneratorStage::kClimate,
                                              GeneratorStage::kForests, GeneratorStage::kTowns};

/// All the settings from which the generator makes a world.
struct WorldRecipe {
  GridShape shape{80, 60};
  std::uint32_t seed = 1;
  WorldPreset preset = WorldPreset::kContinent;
  WindDirection wind = WindDirection::kWest;
  // The following settings are explained by the help texts of the generator's options, which `worldOptions` returns.
  double land = 0.44;
  double roughness = 0.5;
  double erosion = 0.5;
  double moisture = 0.5;
  double rivers = 0.5;
  double lakes = 0.25;
  double forests = 0.5;
  double towns = 0.5;
  double northLatitude = 62;
  double southLatitude = 20;
  int continents = 1;
  /// The numbers of regions, adventure sites and players to generate. With 0, a new world gets none. If that stage is
  /// run on an existing map, 0 picks a number that suits the map.
  int regions = 0;
  int sites = 0;
  int players = 0;
  // The following settings apply only when a new world is generated, and not to an existing map.
  SymmetryKind symmetry = SymmetryKind::kNone;
  MapOutline outline = MapOutline::kRectangle;
  std::string theme;  ///< The theme's name or path, which `withTheme` takes together with `loaded`.
  LoadedTheme loaded;

  bool operator==(const WorldRecipe&) const = default;
};

/// Returns the generator's options for a new world, for both the command line and the dialogs. An option left on
/// automatic depends on the world preset, the number of continents and whether the map wraps.
OptionDeclarations worldOptions();
/// Returns the world generator's options that affect `stages`, for running those stages on an existing map.
OptionDeclarations optionsOfStages(GeneratorStages stages);
/// Returns the command-line option --stages, whose choices are in the order of `GeneratorStage`.
Option stagesOption();
GeneratorStages stagesOf(const Options& options);

/// Builds the world generator's settings from `options`, which may hold any subset of `worldOptions()`.
WorldRecipe recipeOf(GridShape shape, const Options& options);
/// Returns `options` with their values taken from the generator settings in `recipe`. Only a count of 0, such as no
/// players, leaves its option on automatic.
Options withRecipe(Options options, const WorldRecipe& recipe);
/// Fails if one of the world generator's settings is out of range. The message names the setting and its range.
Result<> checkRecipe(const WorldRecipe& recipe);

/// The names of the map properties in which a generated map records the generator's settings, and the stages that last
/// ran on it. Both values are command-line flags of `hexmap generate`.
inline constexpr std::string_view kRecipeProperty = "generator";
inline constexpr std::string_view kStagesProperty = "generatorStages";
std::string flagsOf(const WorldRecipe& recipe);
std::string flagsOf(const WorldRecipe& recipe, GeneratorStages stages);
/// Returns the generator settings that a map has recorded, with the map's present size and theme, or nothing if it has
/// recorded none.
std::optional<WorldRecipe> recipeIn(const Map& map);

}  // namespace hexmap
