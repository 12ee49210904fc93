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
inline constexpr OptionKey<Outline> kMapShapeOption{"shape"};
inline constexpr OptionKey<int> kMapRadiusOption{"radius"};
inline constexpr OptionKey<bool> kMapWrapOption{"wrap"};

/// "size", "orientation" and "stagger", all automatic.
OptionRows shapeOptions();

/// What a new board has besides: "shape", in the order of `Outline`, "radius" and "wrap".
OptionRows boardOptions();

/// With `otherwise` for what is automatic.
Layout layoutOf(const Options& options, Layout otherwise = {});

struct BoardShape {
  GridShape shape;
  Outline outline = Outline::kRectangle;
};

/// Takes the flags of both kinds out of `typed`. The shape is not checked against the limits.
Result<BoardShape> takeBoardShape(Flags& typed);

}  // namespace hexmap
