#include "exchange/boards/tiled_grid.h"

#include <cmath>

#include "base/numbers.h"
#include "base/text.h"
#include "exchange/boards/tiled_source.h"
#include "hex/plane.h"

namespace hexmap {
namespace {

/// Before version 1.10.1, Tiled rounded a tile's width and height down to even numbers before it laid out the grid.
bool roundsTilesToEven(std::string_view version) {
  constexpr std::array kFirstWithOddSizes{1, 10, 1};
  std::array<int, 3> parts{};
  for (int& part : parts) {
    part = takeLeading<int>(version).value_or(0);
    if (version.starts_with('.')) version.remove_prefix(1);
  }
  return parts < kFirstWithOddSizes;
}

}  // namespace

TiledGrid::TiledGrid(pugi::xml_node map)
    : layout_{lowerCase(map.attribute("staggeraxis").value()) == "x" ? Orientation::kFlat : Orientation::kPointy,
              lowerCase(map.attribute("staggerindex").value()) == "even" ? Stagger::kEven : Stagger::kOdd} {
  const glm::dvec2 size(map.attribute("tilewidth").as_double(), map.attribute("tileheight").as_double());
  const double side = map.attribute("hexsidelength").as_double();
  const int across = layout_.pointy() ? 1 : 0;
  tile_ = pitch_ = glm::floor(size / 2.0) * 2.0;
  const double length = roundsTilesToEven(map.attribute("tiledversion").value()) ? tile_[across] : size[across];
  const double tip = std::floor((length - side) / 2);
  pitch_[across] = tip + side;
  tile_[across] = (2 * tip) + side;
}

std::optional<Offset> TiledGrid::cellUnder(glm::dvec2 pixel) const {
  constexpr double kMostCellsAway = 1e7;
  const glm::dvec2 steps = (pixel - (tile_ / 2.0)) / pitch_;
  if (!(std::abs(steps.x) + std::abs(steps.y) < kMostCellsAway)) return std::nullopt;
  return cellAt(layout_, steps * cellPitch(layout_));
}

Axial TiledGrid::stepOf(glm::dvec2 offset) const {
  if (offset == glm::dvec2(0)) return {};
  const glm::dvec2 firstMiddle = (tile_ / 2.0) + (cellCentre(layout_, {}) / cellPitch(layout_) * pitch_);
  const std::optional<Offset> cell = cellUnder(firstMiddle + offset);
  if (!cell) throw TiledError("a layer's offset is too large for the size of the tiles");
  return toAxial(layout_, *cell) - toAxial(layout_, {});
}

CellRect TiledGrid::moved(CellRect cells, Axial step) const {
  // In a staggered hex grid, odd and even rows or columns may move by different amounts, so the bounding box is taken
  // from the two outermost on each side.
  CellRect all;
  for (const int col : {cells.begin.col, cells.begin.col + 1, cells.end.col - 2, cells.end.col - 1}) {
    for (const int row : {cells.begin.row, cells.begin.row + 1, cells.end.row - 2, cells.end.row - 1}) {
      if (cells.contains({col, row})) all = around(all, rectOf(moved(Offset{col, row}, step)));
    }
  }
  return all;
}

HexTransform TiledGrid::transformOf(std::uint32_t number) const {
  // Tiled applies a tile's flips first, and then its clockwise rotations.
  const std::array<std::pair<unsigned, HexTransform>, 4> bits{
      {{31, flipEastWest(layout_)}, {30, flipNorthSouth(layout_)}, {29, {.turns = 1}}, {28, {.turns = 2}}}};
  HexTransform whole;
  for (const auto& [bit, transform] : bits) {
    if (((number >> bit) & 1U) != 0) whole = combined(whole, transform);
  }
  return whole;
}

}  // namespace hexmap
