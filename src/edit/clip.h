#pragma once

#include "edit/palette_edit.h"
#include "edit/symmetry.h"

namespace hexmap {

/// The contents of the clipboard: a set of cells, and a snapshot of the map that they were copied from. The snapshot
/// shares that map's memory.
struct CopiedCells {
  Map source;
  CellSet cells;
  Axial anchor;  ///< The middle of the copied cells, which goes under the cursor when pasting.
  TerrainSet terrains;
  /// The bounding rectangle of the copied cells. It reaches past the east edge if they straddle the seam of a map that
  /// wraps.
  CellRect bounds;
  /// Some of the copied cells are cut out of the source map, so pasting them also changes the target map's outline.
  bool shaped = false;
  int floor = 0;  ///< The lowest surface level of land or water among the copied cells.
};

/// Copies `cells`, which must not be empty.
CopiedCells copyCells(const Map& map, const CellSet& cells);

/// `mapOfClip` converts the clipboard into a small map, so that it can be saved, and `clipOfMap` converts it back. The
/// small map's property "cells" is a row-major mask, with 1 for a copied cell and 0 for any other. Without that
/// property, all its cells count as copied.
Result<Map> mapOfClip(const CopiedCells& clip);
CopiedCells clipOfMap(const Map& map);

/// Erases `cells` as `emptyCells` does, resets their data layers (fields) to 0 and removes their markers. The fog of
/// war is unchanged.
Map clearCells(Map map, const CellSet& cells, const Progress& progress = {});

struct PastePlacement {
  enum class PasteMode : std::uint8_t {
    kExact,
    kOnGround,  ///< The pasted cells' heights above their lowest surface are added to the ground that they land on.
    /// Only scenery, such as trees and buildings, is pasted, and only onto dry cells. The target's ground, water,
    /// rivers and roads stay.
    kThings,
  };
  Offset cell;  ///< The map cell on which the middle of the copied cells is pasted.
  HexTransform transform;
  PasteMode mode = PasteMode::kExact;
};

/// Returns the cells that `paste` would replace.
CellSet pastedCells(const HexGrid& grid, const CopiedCells& clip, PastePlacement placement, const Symmetry& symmetry,
                    const Progress& progress = {});

/// Returns the bounding box of the area that a paste would cover. It may extend beyond the map.
CellRect pastedBounds(Layout layout, const CopiedCells& clip, PastePlacement placement);

/// Pastes the clipboard's cells with their data layers (fields) and markers. Rivers and roads follow the paste's
/// rotation. Cells that land off the map are dropped. So are cells that land on a cut-out hex, unless the clipboard has
/// cut-out hexes too. Fails if the map would have too many terrains, fields or markers.
Result<Map> paste(Map map, const CopiedCells& clip, PastePlacement placement, const Symmetry& symmetry,
                  const Progress& progress = {});

enum class MirrorTargetSide : std::uint8_t { kEast, kWest, kNorth, kSouth };

/// Pastes a mirror image of `cells` beside them. The mirror axis runs through the centre of their outermost cell on
/// `side`. Fails if the whole mirror image would lie off the map.
Result<Map> mirrorCells(const Map& map, const CellSet& cells, MirrorTargetSide side, const Progress& progress = {});

}  // namespace hexmap
