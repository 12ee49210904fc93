#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/options.h"
#include "base/progress.h"
#include "hex/transform.h"
#include "map/cell_set.h"

namespace hexmap {

enum class SymmetryKind : std::uint8_t { kNone, kEastWest, kNorthSouth, kBothMirrors, kTwoFold, kThreeFold, kSixFold };

inline constexpr OptionKey<SymmetryKind> kSymmetryOption{"symmetry"};

/// "symmetry", in that order.
Option symmetryOption();

/// Mirrors or turns about a cell.
class Symmetry {
 public:
  Symmetry() = default;
  Symmetry(SymmetryKind kind, Layout layout, Offset centre);

  /// The first is the identity.
  [[nodiscard]] const std::vector<HexTransform>& transforms() const { return transforms_; }

  [[nodiscard]] Axial image(Axial cell, HexTransform transform) const {
    return centre_ + transformed(cell - centre_, transform);
  }

  /// It may lie off the map.
  [[nodiscard]] Offset image(const GridShape& shape, Offset cell, HexTransform transform) const {
    return shape.wrapped(toOffset(shape.layout, image(toAxial(shape.layout, cell), transform)));
  }

  /// `cells` and all their images, as far as they are within the map's rectangle.
  [[nodiscard]] CellSet spread(const GridShape& shape, std::span<const Axial> cells) const;
  [[nodiscard]] CellSet spread(const GridShape& shape, const CellSet& cells, const Progress& progress = {}) const;

  /// The same cell for a cell and all its images, so that anything drawn from it is symmetric.
  [[nodiscard]] Axial representative(const GridShape& shape, Offset cell) const;

 private:
  Axial centre_;
  std::vector<HexTransform> transforms_{HexTransform{}};
};

/// From a cell to the nearest of a place and its images, in hexes as the crow flies.
double distanceToImages(const GridShape& shape, const Symmetry& symmetry, Offset cell, Axial place);

}  // namespace hexmap
