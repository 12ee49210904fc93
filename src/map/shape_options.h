#pragma once

#include "base/options.h"
#include "hex/coords.h"
#include "map/builtin.h"
#include "map/grid_shape.h"

namespace hexmap {

// The keys of the options that give a new map's size and shape.
inline constexpr OptionKey<IntPair> kMapSizeOption{"size"};
inline constexpr OptionKey<Orientation> kMapOrientationOption{"orientation"};
inline constexpr OptionKey<Stagger> kMapStaggerOption{"stagger"};
inline constexpr OptionKey<BoardOutline> kMapShapeOption{"shape"};
inline constexpr OptionKey<int> kMapRadiusOption{"radius"};
inline constexpr OptionKey<bool> kMapWrapOption{"wrap"};

/// The options "size", "orientation" and "stagger", each of which defaults to automatic.
OptionRows shapeOptions();

/// The further options of a new board: "shape", "radius" and "wrap".
OptionRows boardOptions();

/// The hex layout that the options choose. Options that are automatic take their value from `otherwise`.
Layout layoutOf(const Options& options, Layout otherwise = {});

struct BoardShape {
  GridShape shape;
  BoardOutline outline = BoardOutline::kRectangle;
};

/// Removes the flags of `shapeOptions` and `boardOptions` from `typed`, and returns the shape that they describe. The
/// shape is not checked against the limits.
Result<BoardShape> takeBoardShape(CommandLineFlags& typed);

}  // namespace hexmap
