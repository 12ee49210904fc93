#pragma once

#include "edit/palette_edit.h"
#include "edit/symmetry.h"

namespace hexmap {

/// Copied cells. It refers to a snapshot of their map, which shares its memory.
struct Clip {
  Map source;
  CellSet cells;
  Axial anchor;  ///< The cell in the middle, which goes under the cursor.
  TerrainSet terrains;
  CellRect bounds;      ///< Of its places. They reach into the next lap if the cells lie on both sides of a seam.
  bool shaped = false;  ///< Some of the cells are absent.
  int floor = 0;        ///< The lowest surface.
};

/// `cells` must not be empty.
Clip copyCells(const Map& map, const CellSet& cells);

/// A map that holds the clip and nothing else of its source, so that it can be stored; and back. The property "cells"
/// has a 1 or a 0 for each cell, row by row. A map without it is a clip of all its cells.
Result<Map> mapOfClip(const Clip& clip);
Clip clipOfMap(const Map& map);

/// Empties `cells` as `emptyCells` does, resets their fields to 0 and removes their markers. The fog stays.
Map clearCells(Map map, const CellSet& cells, const Progress& progress = {});

struct Placement {
  enum class Mode : std::uint8_t {
    kExact,
    kOnGround,  ///< The clip's heights count from the surface that it lands on.
    kThings,    ///< The ground, its water, rivers and roads stay, and dry cells get what stands on the clip's.
  };
  Offset cell;  ///< Where the anchor goes.
  HexTransform transform;
  Mode mode = Mode::kExact;
};

/// The cells that `paste` replaces.
CellSet pastedCells(const HexGrid& grid, const Clip& clip, Placement placement, const Symmetry& symmetry,
                    const Progress& progress = {});

/// The rectangle around where the corners of the clip's own rectangle land. It may reach off the map.
CellRect pastedBounds(Layout layout, const Clip& clip, Placement placement);

/// Puts down every layer, the fields and the markers, with rivers and roads turned along. What falls off the map is
/// dropped, and so is what falls on an absent cell, unless the clip brings a shape of its own. Fails if the palette,
/// the fields or the markers would pass their limit.
Result<Map> paste(Map map, const Clip& clip, Placement placement, const Symmetry& symmetry,
                  const Progress& progress = {});

enum class Side : std::uint8_t { kEast, kWest, kNorth, kSouth };

/// Pastes the mirror image of `cells` on one side of them, so that the two meet. The mirror stands on the middle of
/// their outermost cell. Fails if all of the image would fall off the map.
Result<Map> mirrorCells(const Map& map, const CellSet& cells, Side side, const Progress& progress = {});

}  // namespace hexmap
