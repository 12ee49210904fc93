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
inline constexpr OptionKey<MapOutline> kMapShapeOption{"shape"};
inline constexpr OptionKey<int> kMapRadiusOption{"radius"};
inline constexpr OptionKey<bool> kMapWrapOption{"wrap"};

/// Returns the definitions of a new map's options "size", "orientation" and "stagger". Each defaults to automatic.
OptionDeclarations shapeOptions();

/// Returns the definitions of a new map's options "shape", "radius" and "wrap".
OptionDeclarations boardOptions();

/// Returns the hex layout chosen by the "orientation" and "stagger" options. An option left automatic takes its value
/// from `otherwise`.
Layout layoutOf(const Options& options, Layout otherwise = {});

struct NewMapShape {
  GridShape shape;
  MapOutline outline = MapOutline::kRectangle;
};

/// Removes the command-line flags for a new map's size and shape from `typed`, and returns the shape that they
/// describe. The map's size limits are not checked.
Result<NewMapShape> takeBoardShape(CommandLineFlags& typed);

}  // namespace hexmap
