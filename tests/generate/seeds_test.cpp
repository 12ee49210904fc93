#include <gmock/gmock.h>

#include "generate/worlds.h"

namespace hexmap::test {
namespace {

namespace {

/// Each piece of dry land's share of all of it, the largest first.
std::vector<double> landPieces(const Map& map) {
  CellSet seen;
  const double land = countCells(map, isDry);
  std::vector<double> pieces;
  forEachIn(map.grid.bounds(), [&](Offset first) {
    std::vector<Offset> piece;
    const auto take = [&](int, Offset cell) {
      if (!isDry(map.grid.at(cell)) || seen.contains(cell)) return;
      seen.insert(cell);
      piece.push_back(cell);
    };
    take(0, first);
    for (std::size_t done = 0; done < piece.size();) map.grid.topology().forEachNeighbour(Offset(piece[done++]), take);
    if (!piece.empty()) pieces.push_back(static_cast<double>(piece.size()) / land);
  });
  std::ranges::sort(pieces, std::greater());
  return pieces;
}

/// Seeds 1 to 100 at 80 x 60, in five tests that can run side by side.
class HundredSeeds : public testing::TestWithParam<int> {
 protected:
  /// Checks what holds for every world, and hands each on.
  static void forEachWorld(const std::map<std::string_view, std::string>& options,
                           const std::function<void(const Map&, const MapCheckReport&)>& check = {}) {
    WorldRecipe recipe = recipeWith({80, 60}, options);
    for (int seed = GetParam(); seed < GetParam() + 20; ++seed) {
      recipe.seed = seed;
      SCOPED_TRACE(flagsOf(recipe));
      const GeneratedWorld world = generateWorld(recipe).value();
      const MapCheckReport findings = checkMap(world.map);
      EXPECT_THAT(world.shortfalls, testing::IsEmpty());
      EXPECT_NEAR(countCells(world.map, isDry) / 4800.0, recipe.land, 0.03);
      EXPECT_EQ(firstFault(findings), "");
      if (check) check(world.map, findings);
    }
  }
};
INSTANTIATE_TEST_SUITE_P(From, HundredSeeds, testing::Values(1, 21, 41, 61, 81), testing::PrintToStringParamName());

TEST_P(HundredSeeds, HaveTheLandThatWasAskedAndNoFault) {
  for (const char* preset : {"highlands", "inland-sea", "dry", "skirmish"}) forEachWorld({{"preset", preset}});
  for (const char* land : {"0.2", "0.7"}) forEachWorld({{"land", land}, {"lakes", "0.8"}});
}

TEST_P(HundredSeeds, HaveTheContinentsThatWereAsked) {
  for (const int count : {1, 2, 3, 5, 8}) {
    forEachWorld({{"continents", std::to_string(count)}}, [&](const Map& map, const MapCheckReport&) {
      EXPECT_EQ(std::ranges::count_if(landPieces(map), [](double share) { return share >= 0.1; }), count);
    });
  }
}

TEST_P(HundredSeeds, HaveNoLargeIslandInAnArchipelago) {
  forEachWorld({{"preset", "islands"}},
               [](const Map& map, const MapCheckReport&) { EXPECT_LE(landPieces(map).at(0), 0.35); });
}

TEST_P(HundredSeeds, HaveFairStarts) {
  for (const auto& [players, preset] :
       {std::pair{2U, "continent"}, {4U, "continent"}, {6U, "continent"}, {4U, "islands"}, {6U, "inland-sea"}}) {
    forEachWorld({{"players", std::to_string(players)}, {"preset", preset}, {"regions", "9"}, {"sites", "12"}},
                 [&](const Map&, const MapCheckReport& findings) {
                   ASSERT_EQ(findings.shares.size(), players);
                   EXPECT_GE(fairnessOf(findings).first, 0.8);
                   EXPECT_GE(fairnessOf(findings).second, 0.8);
                   EXPECT_GT(findings.shares[0].sums[0], 0);
                 });
  }
}

}  // namespace

}  // namespace
}  // namespace hexmap::test
