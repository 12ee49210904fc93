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

/// Returns the tool option that chooses a `SymmetryKind`.
Option symmetryOption();

/// A set of reflections or rotations about a centre cell, by which a map edit is repeated. The symmetric copies of a
/// cell are called its images.
class Symmetry {
 public:
  Symmetry() = default;
  Symmetry(SymmetryKind kind, Layout layout, Offset centre);

  /// Returns the symmetry's mirrors and rotations. The first one is the identity.
  [[nodiscard]] const std::vector<HexTransform>& transforms() const { return transforms_; }

  [[nodiscard]] Axial image(Axial cell, HexTransform transform) const {
    return centre_ + transformed(cell - centre_, transform);
  }

  /// Returns the symmetric copy of `cell` under `transform`. The copy may lie off the map.
  [[nodiscard]] Offset image(const GridShape& shape, Offset cell, HexTransform transform) const {
    return shape.wrapped(toOffset(shape.layout, image(toAxial(shape.layout, cell), transform)));
  }

  /// Returns `cells` and all their symmetric copies that lie within the map's rectangle.
  [[nodiscard]] CellSet spread(const GridShape& shape, std::span<const Axial> cells) const;
  [[nodiscard]] CellSet spread(const GridShape& shape, const CellSet& cells, const Progress& progress = {}) const;

  /// Returns the same hex for a cell and for all its symmetric copies, so that random choices seeded by it are
  /// symmetric.
  [[nodiscard]] Axial representative(const GridShape& shape, Offset cell) const;

 private:
  Axial centre_;
  std::vector<HexTransform> transforms_{HexTransform{}};
};

/// Returns the straight-line distance, in hexes, from `cell` to the nearest of `place` and its symmetric copies.
double distanceToImages(const GridShape& shape, const Symmetry& symmetry, Offset cell, Axial place);

}  // namespace hexmap
