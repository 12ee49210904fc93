#pragma once

#include "base/options.h"
#include "edit/symmetry.h"
#include "map/builtin.h"
#include "map/grid_shape.h"
#include "map/map.h"

namespace hexmap {

enum class Preset : std::uint8_t { kContinent, kIslands, kHighlands, kInlandSea, kDry, kSkirmish };
/// Where the wind comes from.
enum class Wind : std::uint8_t { kWest, kNorth, kEast, kSouth };

/// In the order in which they run.
enum class Stage : std::uint8_t { kLand, kErosion, kRivers, kClimate, kForests, kTowns, kRegions, kSites, kPlayers };

// The keys of the world generator's options.
inline constexpr OptionKey<Preset> kWorldPresetOption{"preset"};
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
inline constexpr OptionKey<Wind> kWorldWindOption{"wind"};
inline constexpr OptionKey<std::vector<Stage>> kWorldStagesOption{"stages"};

class Stages {
 public:
  constexpr Stages(std::initializer_list<Stage> stages = {}) {
    for (const Stage stage : stages) add(stage);
  }
  constexpr void add(Stage stage) { bits_ |= 1U << static_cast<unsigned>(stage); }
  [[nodiscard]] constexpr bool has(Stage stage) const { return meets({stage}); }
  [[nodiscard]] constexpr bool meets(Stages others) const { return (bits_ & others.bits_) != 0; }
  bool operator==(const Stages&) const = default;

 private:
  unsigned bits_ = 0;
};

/// Those that every new world has.
inline constexpr Stages kUsualStages{Stage::kLand,    Stage::kErosion, Stage::kRivers,
                                     Stage::kClimate, Stage::kForests, Stage::kTowns};

struct WorldRecipe {
  GridShape shape{80, 60};
  std::uint32_t seed = 1;
  Preset preset = Preset::kContinent;
  Wind wind = Wind::kWest;
  // `worldOptions` explains these.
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
  /// With 0 of these, a new world has none, and the stage run alone makes a number that suits the map.
  int regions = 0;
  int sites = 0;
  int players = 0;
  // Only for a new world.
  SymmetryKind symmetry = SymmetryKind::kNone;
  Outline outline = Outline::kRectangle;
  std::string theme;  ///< As `withTheme` takes these two.
  LoadedTheme loaded;

  bool operator==(const WorldRecipe&) const = default;
};

/// A recipe's part in a new world, for the command line and the dialogs alike. What is automatic follows from the
/// preset, the number of continents and the wrap.
OptionRows worldOptions();
/// Those of them that bear on running `stages` on a map that exists.
OptionRows optionsOfStages(Stages stages);
/// "stages", in the order of `Stage`.
Option stagesOption();
Stages stagesOf(const Options& options);

/// `options` holds any of `worldOptions()`.
WorldRecipe recipeOf(GridShape shape, const Options& options);
/// Sets each of `options` to what the recipe has, so that none is automatic but a count of 0.
Options withRecipe(Options options, const WorldRecipe& recipe);
/// Names the first value that is out of range, with its range.
Result<> checkRecipe(const WorldRecipe& recipe);

/// The map's properties that keep how it was made, and what was last run on it, as options of `hexmap generate`.
inline constexpr std::string_view kRecipeProperty = "generator";
inline constexpr std::string_view kStagesProperty = "generatorStages";
std::string flagsOf(const WorldRecipe& recipe);
std::string flagsOf(const WorldRecipe& recipe, Stages stages);
/// The recipe that a map was made with, at its present size and in its present theme. Nothing if it has none.
std::optional<WorldRecipe> recipeIn(const Map& map);

}  // namespace hexmap
