#include "exchange/print/print_pieces.h"

#include "exchange/pictures/picture_frame.h"
#include "exchange/print/print_settings.h"
#include "map/grid_edit.h"

namespace hexmap {
namespace {

constexpr int kMostPieces = 999;

/// Adds dovetail joints between each two pieces of a 3D print that touch, on up to three hex edges of their border.
void addJoints(const Print3dSettings& settings, std::vector<Print3dPiece>& pieces, const FieldCells& numbers) {
  constexpr double kHighestTab = 3;
  constexpr double kTabShareOfThickness = 0.6;
  const HexGrid& grid = settings.map.grid;
  for (Print3dPiece& piece : pieces) {
    std::map<int, std::vector<std::pair<Offset, int>>> borders;
    forEachIn(piece.cells, [&](Offset cell) {
      grid.topology().forEachNeighbour(cell, [&](int direction, Offset next) {
        const int other = numbers.at(next);
        if (other > piece.number && next != pieces[other - 1].numbered && !hasLane(settings, cell, direction))
          borders[other].emplace_back(cell, direction);
      });
    });
    for (auto& [other, edges] : borders) {
      std::ranges::sort(edges);
      const std::size_t count = std::min<std::size_t>(1 + (edges.size() / 4), 3);
      for (std::size_t i = 0; i < count; ++i) {
        const auto [cell, direction] = edges[((2 * i) + 1) * edges.size() / (2 * count)];
        const Offset next = grid.topology().next(cell, direction).value();
        double lowest = printedLevel(grid.at(next));
        grid.topology().forEachNeighbour(
            next, [&](int, Offset near) { lowest = std::min(lowest, printedLevel(grid.at(near))); });
        const double height =
            std::min(kHighestTab, kTabShareOfThickness * (settings.heightOf(lowest) - settings.groove));
        piece.joints[{cell, direction}] = {true, height};
        pieces[other - 1].joints[{next, opposite(direction)}] = {false, height};
      }
    }
  }
}

/// A bitmap font for the digits 0 to 9. Each is 3 dots wide and 5 high, stored row by row from the highest bit.
constexpr std::array<unsigned, 10> kFigures{075557, 026227, 071747, 071717, 055711,
                                            074717, 074757, 071111, 075757, 075717};

/// Engraves the underlined number of a printed piece into the underside of one hex, within `outline`.
void addNumber(const Print3dSettings& settings, int number, const VertexLoop& outline, glm::dvec3 middle,
               Print3dTriangles& facets) {
  // The edges of an engraved digit are bevelled over this fraction of one dot of its bitmap font.
  constexpr double kBevel = 0.24;
  const std::string text = std::to_string(number);
  const glm::ivec2 dots((4 * text.size()) - 1, 7);
  const auto isCut = [&](glm::ivec2 dot) {
    if (dot.y >= 5) return dot.y == 6;
    return dot.x % 4 < 3 && ((kFigures[text[dot.x / 4] - '0'] >> (14 - (3 * dot.y) - (dot.x % 4))) & 1U) != 0;
  };
  // The engraving's vertex grid has 2 x 2 points for each dot of the bitmap font, plus a border. It is mirrored, since
  // it is read from below.
  const glm::ivec2 last = (2 * dots) + 1;
  const auto pointAt = [&](int x, int y) {
    const glm::ivec2 index(x, y);
    const glm::dvec2 place =
        glm::dvec2(index / 2) + (glm::dvec2(index % 2) * kBevel) - (kBevel / 2) - (glm::dvec2(dots) / 2.0);
    const bool cut = x > 0 && y > 0 && x < last.x && y < last.y && isCut((index - 1) / 2);
    return middle + glm::dvec3(place * -dotOf(settings, number), cut ? settings.groove : 0);
  };
  forEachIn(CellRect{{}, {last.x, last.y}}, [&](Offset at) {
    addFacet(facets, pointAt(at.col, at.row), pointAt(at.col, at.row + 1), pointAt(at.col + 1, at.row));
    addFacet(facets, pointAt(at.col + 1, at.row), pointAt(at.col, at.row + 1), pointAt(at.col + 1, at.row + 1));
  });
  VertexLoop border;
  for (int x = 0; x < last.x; ++x) border.push_back(pointAt(x, 0));
  for (int y = 0; y < last.y; ++y) border.push_back(pointAt(last.x, y));
  for (int x = last.x; x > 0; --x) border.push_back(pointAt(x, last.y));
  for (int y = last.y; y > 0; --y) border.push_back(pointAt(0, y));
  addRing(facets, outline, border);
}

glm::dvec3 onFloor(glm::dvec3 point) { return {point.x, point.y, 0}; }

/// Builds the side wall of a printed piece between two points, with a dovetail tab or socket in it. Returns the
/// dovetail's corners on the print bed.
VertexLoop addJointWall(const Print3dSettings& settings, DovetailJoint joint, double clearance, glm::dvec3 from,
                        glm::dvec3 to, Print3dTriangles& facets) {
  const double play = joint.tab ? 0 : clearance;
  const glm::dvec3 along = glm::normalize(to - from);
  const glm::dvec3 deep = glm::dvec3(-along.y, along.x, 0) * (joint.tab ? 1.0 : -1.0);
  const auto at = [&](double aside, double length) {
    // The slanted sides of a dovetail socket are moved outward by the clearance too.
    constexpr double kSlant = (DovetailJoint::kHalfHead - DovetailJoint::kHalfNeck) / DovetailJoint::kLength;
    const double half =
        (DovetailJoint::kHalfNeck * settings.radius) + (kSlant * length) + (play * std::hypot(1, kSlant));
    return onFloor((from + to) / 2.0) + (along * (aside * half)) + (deep * length);
  };
  const double length = (DovetailJoint::kLength * settings.radius) + play;
  const VertexLoop low{at(-1, 0), at(-1, length), at(1, length), at(1, 0)};
  VertexLoop high = low;
  for (glm::dvec3& point : high) point.z = joint.height + std::min(play, joint.height / 3);
  const auto addQuad = [&](glm::dvec3 a, glm::dvec3 b, glm::dvec3 c, glm::dvec3 d) {
    addFacet(facets, a, b, c);
    addFacet(facets, a, c, d);
  };
  addQuad(onFloor(from), from, high[0], low[0]);
  addQuad(from, to, high[3], high[0]);
  addQuad(to, onFloor(to), low[3], high[3]);
  for (int i = 0; i < 3; ++i) addQuad(low[i], high[i], high[i + 1], low[i + 1]);
  addQuad(high[0], high[3], high[2], high[1]);
  if (joint.tab) addQuad(low[0], low[1], low[2], low[3]);
  return low;
}

}  // namespace

double dotOf(const Print3dSettings& settings, int number) {
  constexpr double kShareOfHex = 0.9;
  return kShareOfHex * settings.hex / std::hypot((4.0 * static_cast<double>(std::to_string(number).size())) - 1, 7);
}

double clearanceOf(const ExportRequest& what, const Print3dSettings& settings) {
  constexpr double kMostInRadii = 0.04;
  return std::min(what.options[kPrintClearanceMmOption], kMostInRadii * settings.radius);
}

Result<std::vector<Print3dPiece>> printPiecesOf(const ExportRequest& what, const Print3dSettings& settings) {
  if (what.options.automatic(kPrintBedOption)) return std::vector<Print3dPiece>{{what.region}};
  const HexGrid& grid = settings.map.grid;
  const glm::dvec2 bed(what.options[kPrintBedOption].first, what.options[kPrintBedOption].second);
  const glm::ivec2 cells(what.region.width(), what.region.height());
  const glm::dvec2 one = hexesAcross({1, 1, {grid.layout().orientation, Stagger::kEven}}) * settings.hex;
  const glm::dvec2 pitch = cellPitch(grid.layout()) * settings.radius;
  glm::ivec2 counts(1);
  for (int axis = 0; axis < 2; ++axis) {
    const double most =
        std::floor((bed[axis] - one[axis] - (2 * DovetailJoint::kLength * settings.radius)) / pitch[axis]) + 1;
    if (most < 1)
      return failure("a hex of {:.3g} mm does not fit a bed of {} x {} mm; make it smaller", settings.hex, bed.x,
                     bed.y);
    counts[axis] = static_cast<int>(std::ceil(cells[axis] / most));
  }
  std::vector<Print3dPiece> pieces;
  ChunkTreeBuilder<FieldCells> numbers(grid.shape());
  for (int i = 0; i < counts.x * counts.y; ++i) {
    const auto cut = [&](glm::ivec2 index) {
      return Offset{what.region.begin.col + (index.x * cells.x / counts.x),
                    what.region.begin.row + (index.y * cells.y / counts.y)};
    };
    const glm::ivec2 index(i % counts.x, i / counts.x);
    const CellRect rect{cut(index), cut(index + 1)};
    // Cells that are cut out of the map may split one bed-sized rectangle into several printed pieces.
    forEachIn(rect, [&](Offset first) {
      if (!what.holds(first) || numbers.at(first) != 0 || std::ssize(pieces) > kMostPieces) return;
      Print3dPiece& piece = pieces.emplace_back();
      piece.number = numbers.at(first) = static_cast<FieldValue>(pieces.size());
      std::vector<Offset> found{first};
      for (std::size_t done = 0; done < found.size(); ++done) {
        piece.cells.insert(found[done]);
        grid.topology().forEachNeighbour(found[done], [&](int, Offset next) {
          if (rect.contains(next) && std::exchange(numbers.at(next), static_cast<FieldValue>(piece.number)) == 0)
            found.push_back(next);
        });
      }
      piece.bounds = piece.cells.bounds();
      piece.numbered = std::ranges::min(
          found, {}, [&](Offset cell) { return grid.topology().distanceBetween(cell, piece.bounds.middle()); });
    });
    if (std::ssize(pieces) > kMostPieces)
      return failure("that would be more than {} pieces; make the hexes smaller, or print a part of the map",
                     kMostPieces);
  }
  addJoints(settings, pieces, std::move(numbers).finish());
  return pieces;
}

void addHexBase(const Print3dSettings& settings, const Print3dPiece& piece, double clearance, Offset cell,
                const PrintedHexOutline& outline, Print3dTriangles& facets) {
  const glm::dvec3 middle(settings.placeOf(latticeCentre(settings.map.grid.layout(), cell)), 0);
  const bool numbered = piece.number != 0 && cell == piece.numbered;
  // `floor` collects the outline of the printed hex's underside, clockwise as seen from above.
  VertexLoop floor;
  for (int d = 0; d < kDirections; ++d) {
    floor.push_back(onFloor(outline[d][0]));
    if (const std::optional<Offset> next = settings.map.grid.topology().next(cell, d);
        next && piece.holds(settings.map, *next))
      continue;
    VertexLoop edge = outline[d];
    edge.push_back(outline[turned(d, 1)][0]);
    const auto joint = piece.joints.find({cell, d});
    for (std::size_t i = 1; i < edge.size(); ++i) {
      if (i > 1) floor.push_back(onFloor(edge[i - 1]));
      if (i != 2 || joint == piece.joints.end()) {
        addFacet(facets, edge[i - 1], edge[i], onFloor(edge[i]));
        addFacet(facets, edge[i - 1], onFloor(edge[i]), onFloor(edge[i - 1]));
        continue;
      }
      const VertexLoop low = addJointWall(settings, joint->second, clearance, edge[1], edge[2], facets);
      if (joint->second.tab) {
        floor.insert(floor.end(), {low[0], low[3]});
        continue;
      }
      // A triangle fan from the hex's centre cannot reach the underside beside a dovetail socket, so that area is
      // filled from the socket's corners.
      addFacet(facets, onFloor(edge[0]), onFloor(edge[1]), low[1]);
      addFacet(facets, onFloor(edge[1]), low[0], low[1]);
      addFacet(facets, low[3], onFloor(edge[2]), low[2]);
      addFacet(facets, onFloor(edge[2]), onFloor(edge[3]), low[2]);
      floor.back() = low[1];
      floor.push_back(low[2]);
      addFacet(facets, edge[2], edge[3], onFloor(edge[3]));
      addFacet(facets, edge[2], onFloor(edge[3]), onFloor(edge[2]));
      break;
    }
  }
  std::ranges::reverse(floor);
  numbered ? addNumber(settings, piece.number, floor, middle, facets) : addFan(facets, floor, middle);
}

}  // namespace hexmap
