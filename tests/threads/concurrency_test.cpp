#include <cmath>

#include <gmock/gmock.h>

#include "generate/world.h"
#include "support/driver.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

TEST(Concurrency, EditingMeshingAndAutosavingRunTogether) {
  Driver d(rollingMap(260, 260));
  TileCache cache;
  Random random(3);
  int framesWithAllAtWork = 0;
  for (int frame = 0; frame < 120; ++frame) {
    const Offset cell = cellIn(random, grown(d.map().grid.bounds(), -5));
    d.tab().camera = {topOf(d.map(), cell), std::exp(within(random, 3, 6)), within(random, 0, 360), 60};
    d.key(std::array{"B", "R", "M", "F"}[frame % 4]);
    d.set("terrain", frame % 9);
    d.set("radius", 4);
    d.drag(cell, {cell.col + 3, cell.row + 2});
    if (frame % 7 == 0) d.act("Undo");
    tick(d.editor, frame);
    cache.update(d.map(), viewOf(d.tab()), kFastQuality);
    if (d.tab().autosave.writing() && !cache.settled()) ++framesWithAllAtWork;
  }
  EXPECT_GT(framesWithAllAtWork, 0);

  d.wait(5);
  EXPECT_EQ(copiesIn(d.folder / "recovery").at(0), d.map());
  for (const auto& tile : settledTiles(cache, d.map(), viewOf(d.tab())))
    EXPECT_TRUE(*tile == buildTile(d.map(), tile->tile));
}

TEST(Concurrency, TheGeneratorsStagesShareTheirWork) {
  const auto onThreads = [](int count) {
    const Executor executor(count);
    return generateWorld(
               {.shape = {161, 141}, .regions = 8, .sites = 8, .players = 4, .symmetry = SymmetryKind::kTwoFold})
        .value()
        .map;
  };
  EXPECT_EQ(onThreads(4), onThreads(1));
}

}  // namespace
}  // namespace hexmap::test
