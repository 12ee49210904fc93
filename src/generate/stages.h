#pragma once

#include <vector>

#include <glm/glm.hpp>
#include <glm/vec2.hpp>

#include "base/parallel.h"
#include "generate/world.h"

// The generator's stages, in order. Each either computes every cell from the stage before alone, or runs on one thread,
// and none calls a function whose rounding differs between C libraries. That is what makes its result repeatable.

namespace hexmap {

/// A value for each cell, row by row.
template <class T>
using PerCell = std::vector<T>;

/// The recipe, and what all stages derive from it.
struct Plan : WorldRecipe {
  explicit Plan(const WorldRecipe& recipe);

  [[nodiscard]] int indexOf(Offset cell) const { return (cell.row * shape.width) + cell.col; }
  [[nodiscard]] Offset cellOf(int index) const { return {index % shape.width, index / shape.width}; }
  [[nodiscard]] Topology topology() const { return Topology(shape); }
  /// The index of the cell that `cell` drains into. `outflow` is 1 + a direction that stays on the map.
  [[nodiscard]] int downstreamOf(Offset cell, int outflow) const {
    return indexOf(*topology().next(cell, outflow - 1));
  }
  /// True to shape, in cell widths.
  [[nodiscard]] glm::vec2 placeOf(Offset cell) const;

  /// Calls `visit(Offset, index)` for every cell, on all cores.
  template <class Visit>
  void forEachCell(const Visit& visit, const Progress& progress) const {
    const auto visitRow = [&](std::size_t row) {
      for (Offset cell{0, static_cast<int>(row)}; cell.col < shape.width; ++cell.col) visit(cell, indexOf(cell));
    };
    parallelFor(shape.height, visitRow, progress);
  }

  glm::vec2 extent;   ///< Of the map, in cell widths.
  float featureSize;  ///< Of the largest landforms, in cell widths.
  float peak;         ///< The level of the highest mountains.
};

/// Heights in levels: 0 and up on land, below 0 under the sea. At least one cell is sea.
PerCell<float> raiseLand(const Plan& plan, const Progress& progress);

/// Rain and warmth, which change slowly over the map.
class Climate {
 public:
  /// The wind takes up water over the sea and drops it where the land rises, so it is dry behind mountains.
  Climate(const Plan& plan, const PerCell<float>& heights);

  /// From 0 to about 1.
  [[nodiscard]] float rainAt(Offset cell) const;
  /// From 0 at a pole to 1 at the equator, less with height.
  [[nodiscard]] float warmthAt(Offset cell, float height) const;

 private:
  const Plan& plan_;
  int step_;  ///< Cells from one sample to the next.
  glm::ivec2 samples_;
  std::vector<float> rain_;
};

/// In levels. A shallower hollow has silted up to its brim.
inline constexpr float kLeastLakeDepth = 0.2F;

/// Where water goes. From every land cell, the directions lead to the sea without `filled` ever rising.
struct Drainage {
  PerCell<std::uint8_t> outflow;  ///< 1 + a direction, or 0 in the sea.
  PerCell<float> filled;          ///< The height with every hollow filled to its brim.
  PerCell<float> flow;            ///< The rain on all cells that drain through this one.
  /// Indices of a land cell and the one that it drains into.
  struct Step {
    int from;
    int into;
  };
  std::vector<Step> order;  ///< Each cell comes after the one that it drains into.
};

Drainage drain(const Plan& plan, const PerCell<float>& heights, const Climate& climate, const Progress& progress);

/// Cuts each cell toward the one below it, the more the more water passes.
void erode(const Plan& plan, const Drainage& drainage, PerCell<float>& heights);

/// If lakes would cover more of the land than its rain can fill, cuts their outlets down until they do not. The water
/// keeps its ways, so only `filled` changes with the heights.
void limitLakes(const Plan& plan, Drainage& drainage, PerCell<float>& heights);

enum Biome : std::uint8_t {
  kGrassland,
  kSavanna,
  kWoodland,
  kRainforest,
  kTaiga,
  kTundra,
  kDesert,
  kBeach,
  kHills,
  kRock,
  kSnow,
  kLakeBed,
  kSeaBed,
  kFarmland,
  kTown
};
Palette biomePalette();

/// Levels, water, rivers, biomes and woods.
HexGrid coverLand(const Plan& plan, const PerCell<float>& heights, const Drainage& drainage, const Climate& climate,
                  const Progress& progress);

/// Adds towns with their farms, walls and landmarks, and roads between them.
HexGrid settle(const Plan& plan, const HexGrid& wild, const Progress& progress);

}  // namespace hexmap
