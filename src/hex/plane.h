#pragma once

#include <array>
#include <numbers>

#include <glm/glm.hpp>
#include <glm/vec2.hpp>

#include "hex/coords.h"

// These functions say where cells lie on the ground. A point is (x east, z south).
//
// There are two units of length. A *radius* is the distance from a hex's centre to a corner. *Lattice* units stretch
// one axis so that sqrt(3) drops out: every centre and corner is then a small multiple of 0.5, which a float holds
// exactly anywhere on the largest map.

namespace hexmap {

/// A hex's width from flat side to flat side, in hex radii.
inline constexpr double kCellWidth = std::numbers::sqrt3;

/// Returns the length of one lattice unit along each axis, in hex radii. Lattice units are scaled so that every hex
/// centre and corner is a multiple of 0.5.
inline glm::dvec2 latticeUnit(Layout layout) {
  return layout.pointy() ? glm::dvec2(kCellWidth / 2, 1) : glm::dvec2(1, kCellWidth / 2);
}

/// Returns the spacing of the hex grid's columns and rows, in the units of `latticeUnit`.
inline glm::vec2 latticePitch(Layout layout) { return layout.pointy() ? glm::vec2(2, 1.5F) : glm::vec2(1.5F, 2); }

inline glm::vec2 latticeCentre(Layout layout, Offset cell) {
  const glm::vec2 shift =
      layout.pointy() ? glm::vec2(shiftOf(layout, cell.row), 0) : glm::vec2(0, shiftOf(layout, cell.col));
  return glm::vec2(cell.col, cell.row) * latticePitch(layout) + shift;
}

/// Returns the vectors from a hex's centre to each of its corners, in the units of `latticeUnit`.
const std::array<glm::vec2, kDirections>& latticeCorners(Layout layout);

/// Returns the spacing of the hex grid's columns and rows, in hex radii.
inline glm::dvec2 cellPitch(Layout layout) { return glm::dvec2(latticePitch(layout)) * latticeUnit(layout); }

/// Returns the position of a hex's centre on the ground, in hex radii.
inline glm::dvec2 cellCentre(Layout layout, Offset cell) {
  return glm::dvec2(latticeCentre(layout, cell)) * latticeUnit(layout);
}

/// Returns the cell whose hexagon contains `point`, which is given in hex radii. The cell may lie off the map.
Offset cellAt(Layout layout, glm::dvec2 point);

}  // namespace hexmap
