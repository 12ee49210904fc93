#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hexmap {

/// The type of ground that the editing tools and the world generator take a terrain for, whatever its name and look.
/// Every theme has one material for each kind, named after the kind.
enum class GroundKind : std::uint8_t {
  kPlain,  ///< The kind of ground is unknown.
  kLava,
  kShallows,
  kSea,
  kIce,
  kSnow,
  kPaving,
  kFarmland,
  kForest,
  kJungle,
  kTaiga,
  kMarsh,
  kSand,
  kDesert,
  kBasalt,
  kRock,
  kRubble,
  kEarth,
  kHills,
  kTundra,
  kMeadow,
  kGrass
};
inline constexpr std::array<std::string_view, 22> kGroundKindNames{
    "plain", "lava", "shallows", "sea",    "ice",  "snow",   "paving", "farmland", "forest", "jungle", "taiga",
    "marsh", "sand", "desert",   "basalt", "rock", "rubble", "earth",  "hills",    "tundra", "meadow", "grass"};
constexpr std::string_view nameOf(GroundKind kind) { return kGroundKindNames[static_cast<std::size_t>(kind)]; }

inline constexpr std::array<std::string_view, 3> kTreeSymbolNames{"broadleaf", "conifer", "palm"};
inline constexpr std::array<std::string_view, 16> kGroundSymbolNames{
    "none",  "peak", "hills", "waves", "shallows", "meadow", "leaves", "sand",
    "earth", "rock", "snow",  "marsh", "paving",   "plates", "ice",    "lava"};
inline constexpr std::array<std::string_view, 22> kBoardGroundNames{
    "plains", "grass", "desert", "snow", "mars",  "lunar", "volcano",  "woods", "jungle", "planted_fields", "tundra",
    "sand",   "rough", "rubble", "mud",  "swamp", "magma", "pavement", "ice",   "water",  "shallow water",  "rapids"};

/// The properties of a theme's ground material other than its look in the 3D view. docs/themes.md describes the theme
/// file's keys for them.
struct MaterialTraits {
  GroundKind kind = GroundKind::kPlain;
  bool frozen = false;            ///< Water over this ground is ice.
  std::string_view treeSymbol;    ///< The symbol for plants on the 2D chart, from `kTreeSymbolNames`.
  std::string_view groundSymbol;  ///< The symbol for bare ground on the 2D chart, from `kGroundSymbolNames`.
  std::string_view boardGround;   ///< The terrain in a MegaMek export, from `kBoardGroundNames`, or empty.
};

}  // namespace hexmap
