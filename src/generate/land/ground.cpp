#include "generate/land/ground.h"

#include "generate/land/drainage.h"
#include "generate/land/waters.h"

namespace hexmap {
namespace {

int levelAt(const WorldDraft& draft, float height) { return draft.seaLevel + static_cast<int>(std::floor(height)); }

/// Replaces the generated cells with bare ground at the heights `filled`, in which depressions are already filled in.
void layLand(WorldDraft& draft, const PerCellArray<float>& filled) {
  draft.board.forEachOpen([&](Offset, int index) {
    HexCell& cell = draft.cells[index];
    cell = {.terrain = cell.terrain};
    cell.setLevel(levelAt(draft, filled[index]));
    setSurface(cell, draft.seaLevel);
  });
}

/// Lowers an existing map's cells by the height that erosion removed. Cells with roads or buildings keep their height,
/// and no cell sinks below neighbouring water.
void wearDown(WorldDraft& draft, const PerCellArray<float>& before, const PerCellArray<float>& after) {
  for (int index = 0; index < draft.board.size(); ++index) {
    HexCell& cell = draft.cells[index];
    if (!draft.board.open(index) || cell.roads != 0 || isBuiltOn(cell)) continue;
    int level = cell.level() - static_cast<int>(std::lround(before[index] - after[index]));
    draft.board.forEachNeighbour(index, [&](int, int other) {
      if (draft.cells[other].water > 0) level = std::max(level, surfaceLevel(draft.cells[other]));
    });
    cell.setLevel(std::min(level, cell.level()));
  }
}

/// Removes the road and river links between neighbouring cells that are no longer valid after the ground has changed.
void mendPaths(WorldDraft& draft) {
  const auto changed = [&](int index) {
    const HexCell& was = draft.map.grid.at(draft.onMap(index));
    const HexCell& cell = draft.cells[index];
    return was.level() != cell.level() || was.water != cell.water || was.roads != cell.roads || was.river != cell.river;
  };
  std::vector<int> moved;
  for (int index = 0; index < draft.board.size(); ++index) {
    if (changed(index)) moved.push_back(index);
  }
  for (const int index : moved) {
    draft.board.forEachNeighbour(index, [&](int direction, int other) {
      HexCell& cell = draft.cells[index];
      HexCell& next = draft.cells[other];
      if (next.absent != 0) return;
      if (flowsToward(cell, direction) && !riverRefusal(cell, next).empty()) cell.river = 0;
      if (flowsToward(next, opposite(direction)) && !riverRefusal(next, cell).empty()) next.river = 0;
      if (hasEdge(cell.roads, direction) && roadRefusal(cell, next).empty()) return;
      cell.roads &= static_cast<std::uint8_t>(~edgeBit(direction));
      next.roads &= static_cast<std::uint8_t>(~edgeBit(opposite(direction)));
    });
  }
}

}  // namespace

void shapeGround(WorldDraft& draft, GeneratorStages stages, const Progress& progress) {
  const bool raised = stages.has(GeneratorStage::kLand);
  const bool rivers = stages.has(GeneratorStage::kRivers);
  GroundHeights relief = raised ? raiseLand(draft, rivers ? lakeShareOf(draft.recipe) : 0, partOf(progress, 0, 0.45))
                                : reliefOf(draft, partOf(progress, 0, 0.45));
  Drainage drainage = drain(draft, relief, partOf(progress, 0.45, 0.8));
  if (raised) {
    if (stages.has(GeneratorStage::kErosion)) erode(draft, drainage, 1.1F, relief.heights);
    const PerCellArray<float> filled = filledHeights(drainage, relief.heights);
    layLand(draft, filled);
    if (rivers) digLakes(draft, drainage, relief.heights, filled, partOf(progress, 0.8, 0.9));
  } else {
    if (stages.has(GeneratorStage::kErosion)) {
      // An existing map is eroded much harder than new land, since only a change of a whole elevation level is visible.
      PerCellArray<float> worn = relief.heights;
      erode(draft, drainage, 9, worn);
      wearDown(draft, relief.heights, worn);
    }
    if (stages.has(GeneratorStage::kErosion) && rivers) {
      relief = reliefOf(draft, partOf(progress, 0.8, 0.85));
      drainage = drain(draft, relief, partOf(progress, 0.85, 0.9));
    }
    if (rivers) floodHollows(draft, drainage, relief.heights);
  }
  report(progress, 0.9, 1);
  if (rivers) addRivers(draft, drainage);
  if (!draft.fresh) mendPaths(draft);
  if (!draft.fresh && rivers) endRivers(draft, drainage);
  report(progress, 1, 1);
  draft.mirror();
}

}  // namespace hexmap
