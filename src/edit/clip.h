#pragma once

#include "edit/palette_edit.h"
#include "edit/symmetry.h"

namespace hexmap {

/// The contents of the clipboard: a set of cells, and a snapshot of the map that they were copied from. The snapshot
/// shares that map's memory.
struct CopiedCells {
  Map source;
  CellSet cells;
  Axial anchor;  ///< The middle cell of the copy, which goes under the cursor.
  TerrainSet terrains;
  /// The bounding rectangle of the copied cells. It reaches past the east edge if they straddle the seam of a map that
  /// wraps.
  CellRect bounds;
  /// Some of the copied cells are cut out of their map, so the copy brings an outline of its own.
  bool shaped = false;
  int floor = 0;  ///< The lowest surface level of land or water among the copied cells.
};

/// Copies `cells`, which must not be empty.
CopiedCells copyCells(const Map& map, const CellSet& cells);

/// `mapOfClip` makes a map of the copied cells alone, so that they can be stored, and `clipOfMap` reverses that. The
/// map's property "cells" has a 1 or a 0 for each cell, row by row. Without that property, all its cells count as
/// copied.
Result<Map> mapOfClip(const CopiedCells& clip);
CopiedCells clipOfMap(const Map& map);

/// Empties `cells` as `emptyCells` does, resets their fields to 0 and removes their markers. The fog stays.
Map clearCells(Map map, const CellSet& cells, const Progress& progress = {});

struct PastePlacement {
  enum class Mode : std::uint8_t {
    kExact,
    kOnGround,  ///< The copied elevations are added to the surface that they land on.
    /// Only what stands on the copied cells is pasted, and only onto dry cells. The ground, water, rivers and roads
    /// stay.
    kThings,
  };
  Offset cell;  ///< The cell on which the copy's anchor lands.
  HexTransform transform;
  Mode mode = Mode::kExact;
};

/// Returns the cells that `paste` would replace.
CellSet pastedCells(const HexGrid& grid, const CopiedCells& clip, PastePlacement placement, const Symmetry& symmetry,
                    const Progress& progress = {});

/// Returns the bounding rectangle of the copy's own rectangle once it is pasted. It may reach off the map.
CellRect pastedBounds(Layout layout, const CopiedCells& clip, PastePlacement placement);

/// Pastes every layer, the fields and the markers, and turns rivers and roads with the copy. What falls off the map is
/// dropped, and so is what falls on a cut-out cell, unless the copy brings an outline of its own. It fails if the
/// palette, the fields or the markers would pass their limit.
Result<Map> paste(Map map, const CopiedCells& clip, PastePlacement placement, const Symmetry& symmetry,
                  const Progress& progress = {});

enum class MirrorSide : std::uint8_t { kEast, kWest, kNorth, kSouth };

/// Pastes the mirror image of `cells` on one side of them, so that the two meet. The mirror stands on the middle of
/// their outermost cell. Fails if all of the image would fall off the map.
Result<Map> mirrorCells(const Map& map, const CellSet& cells, MirrorSide side, const Progress& progress = {});

}  // namespace hexmap
