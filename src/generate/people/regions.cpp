#include "base/find.h"
#include "generate/people/claims.h"
#include "generate/people/names.h"
#include "generate/people/people.h"
#include "map/grid_edit.h"

namespace hexmap {

// Regions grow outward from their centres. Crossing a river or climbing a ridge is costly, so their borders form there.
namespace {

/// Gives each island without a region's centre, as a whole, to the region whose centre is nearest.
void claimIslands(const WorldDraft& draft, std::span<const int> middles, PerCellArray<CheapestSourceCell>& claims) {
  const GeneratorCellGrid& board = draft.board;
  for (const std::vector<int>& island :
       piecesWhere(board, [&](int index) { return !claims[index].made() && !draft.sea(index); })) {
    const auto nearest = std::ranges::min_element(
        middles, {}, [&](int middle) { return board.distanceBetween(middle, island[island.size() / 2]); });
    for (const int index : island)
      claims[index] = {0, static_cast<unsigned>(nearest - middles.begin()) & CheapestSourceCell::kMostSeeds};
  }
}

/// Makes the generated regions follow the map's symmetry. A cell that is equally far from two regions' centres goes to
/// the first, which would otherwise break that symmetry.
void evenClaims(const GeneratorCellGrid& board, std::span<const int> middles, PerCellArray<CheapestSourceCell>& claims,
                const Progress& progress) {
  const auto follow = [&](Offset, int index) {
    const auto [source, transform] = board.sourceOf(index);
    if (source == index || !claims[source].made()) return;
    const auto twin = std::ranges::find(middles, board.imageOf(middles[claims[source].seed], transform));
    claims[index].seed = static_cast<unsigned>(twin - middles.begin()) & CheapestSourceCell::kMostSeeds;
  };
  board.forEachOpen(follow, progress);
}

/// Returns the pattern for a region's name, such as "{} Forest", from the kind of ground that it has most of.
std::string_view patternFor(const std::map<std::string_view, int>& ground, std::uint32_t luck) {
  using GroundAndNamePattern = std::pair<std::string_view, std::string_view>;
  static constexpr std::array<GroundAndNamePattern, 12> kPatterns{{{"forest", "{} Forest"},
                                                                   {"jungle", "{} Jungle"},
                                                                   {"taiga", "{} Woods"},
                                                                   {"marsh", "{} Fens"},
                                                                   {"desert", "{} Desert"},
                                                                   {"earth", "{} Badlands"},
                                                                   {"hills", "{} Hills"},
                                                                   {"rock", "{} Heights"},
                                                                   {"snow", "{} Wastes"},
                                                                   {"tundra", "{} Moors"},
                                                                   {"meadow", "{} Plains"},
                                                                   {"grass", "Vale of {}"}}};
  const auto most = std::ranges::max_element(ground, {}, [](const auto& each) { return each.second; });
  const GroundAndNamePattern* found =
      most != ground.end() && luck % 2 == 0 ? findIn(kPatterns, most->first, &GroundAndNamePattern::first) : nullptr;
  return found != nullptr ? found->second : "{}";
}

}  // namespace

void drawRegions(WorldDraft& draft, const Progress& progress) {
  const GeneratorCellGrid& board = draft.board;
  const std::uint32_t seed = draft.seedOf(GeneratorStage::kRegions);
  const double land = std::max(1.0, draft.dryCount());
  const int wanted =
      draft.recipe.regions > 0 ? draft.recipe.regions : std::clamp(static_cast<int>(std::sqrt(land) / 5), 2, 200);
  const std::vector<int> some = board.someCells(std::max(2000, 8 * wanted) / land, seed, [&](int index) {
    return draft.dry(index) && draft.cells[index].river == 0;
  });
  const auto images = std::span(board.transforms()).first(wanted % board.order() == 0 ? board.order() : 1);
  const std::vector<int> middles =
      spreadOut(board, some, wanted / static_cast<int>(images.size()), 2, images, seed + 1);
  if (std::ssize(middles) < wanted)
    draft.shortfalls.push_back(fmt::format("There is room for {} regions, not {}", middles.size(), wanted));
  if (middles.empty()) return;

  const auto radius = static_cast<int>(std::clamp(0.55 * std::sqrt(land / wanted), 2.0, 500.0));
  const int crossing = 4 * radius;
  const auto climb = static_cast<int>(1 + (5 * static_cast<float>(radius) / std::sqrt(draft.featureSize) / 2));
  const int dearest = 8 + crossing + (4 * climb);
  const auto cost = [&](int from, int to, int) {
    if (!board.open(to) || draft.sea(to)) return 0;
    const HexCell& here = draft.cells[from];
    const HexCell& there = draft.cells[to];
    // The cost of crossing a river is charged on leaving any river cell, so a region grows along a river as slowly as
    // across it.
    const bool barrier = here.river != 0 || (here.water > 0 && there.water == 0);
    return 2 + static_cast<int>(hashOf(to >> 1, 0, seed) % 6) + (barrier ? crossing : 0) +
           (climb * std::clamp(surfaceLevel(there) - surfaceLevel(here), 0, 4));
  };
  PerCellArray<CheapestSourceCell> claims = claimFrom(board, middles, dearest, cost, partOf(progress, 0, 0.8));
  claimIslands(draft, middles, claims);
  if (images.size() > 1) evenClaims(board, middles, claims, partOf(progress, 0.8, 1));

  const std::vector<std::string_view> kinds = draft.kinds();
  std::vector<std::map<std::string_view, int>> grounds(middles.size());
  for (const int index : some) ++grounds[claims[index].seed][kinds[draft.cells[index].terrain]];
  PlaceNameGenerator names(draft, GeneratorStage::kRegions);
  Regions regions;
  for (int i = 0; i < std::ssize(middles); ++i)
    regions.push_back({names.next(patternFor(grounds[i], hashOf(i, 1, seed))), distinctColour(i)});
  const auto paint = [&](Offset at, FieldValue& value) {
    const CheapestSourceCell claim = claims[draft.indexOf(at)];
    value = claim.made() ? static_cast<FieldValue>(claim.seed + 1) : 0;
  };
  draft.addField({.name = "region",
                  .cells = changeCells(FieldCells(draft.map.grid.shape()), CellSet(draft.window), paint),
                  .regions = std::move(regions)});
}

}  // namespace hexmap
