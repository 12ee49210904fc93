#include "map/shape_options.h"

#include "map/grid_shape.h"

namespace hexmap {

OptionDeclarations shapeOptions() {
  // The "size" option accepts any integers, because `checkMapSize` later reports a bad size with a clearer message.
  return {{.id = kMapSizeOption,
           .help = "Columns and rows",
           .range = {INT_MIN, INT_MAX},
           .unit = "WxH",
           .offered = OptionAvailability::kOnCommandLine},
          {.id = kMapOrientationOption,
           .help = "Whether hexes have a corner or a side to the north",
           .alternatives = {{"pointy"}, {"flat"}},
           .offered = OptionAvailability::kOnCommandLine},
          {.id = kMapStaggerOption,
           .help = "Which rows or columns are shifted",
           .alternatives = {{"odd"}, {"even"}},
           .offered = OptionAvailability::kOnCommandLine}};
}

Layout layoutOf(const Options& options, Layout otherwise) {
  return {options.automatic(kMapOrientationOption) ? otherwise.orientation : options[kMapOrientationOption],
          options.automatic(kMapStaggerOption) ? otherwise.stagger : options[kMapStaggerOption]};
}

OptionDeclarations boardOptions() {
  return {{.id = kMapShapeOption,
           .help = "A circle is the largest that fits the size",
           .initial = "rectangle",
           .alternatives = {{"rectangle"}, {"hexagon"}, {"circle"}}},
          {.id = kMapRadiusOption,
           .help = "Of a hexagon, in place of a size: the cells from its middle one to its edge",
           .range = {0, (kMaxMapSide - 1) >> 1},
           .unit = "N",
           .when = {kMapShapeOption, {MapOutline::kHexagon}}},
          {.id = kMapWrapOption, .help = "The east edge meets the west"}};
}

Result<NewMapShape> takeBoardShape(CommandLineFlags& typed) {
  const Result<Options> board = takeOptions(boardOptions(), typed);
  if (!board) return std::unexpected(board.error());
  const std::string size(kMapSizeOption);
  const bool hexagon = (*board)[kMapShapeOption] == MapOutline::kHexagon;
  if (hexagon && typed.contains(size)) return failure("--size does not apply to a hexagon, which takes --radius");
  if (hexagon ? board->automatic(kMapRadiusOption) : !typed.contains(size))
    return failure("{} is required", hexagon ? "--radius" : "--size");
  if (hexagon) typed[size] = fmt::format("{0}x{0}", sideForRadius((*board)[kMapRadiusOption]));
  const Result<Options> options = takeOptions(shapeOptions(), typed);
  if (!options) return std::unexpected(options.error());
  return NewMapShape{{(*options)[kMapSizeOption].first, (*options)[kMapSizeOption].second, layoutOf(*options),
                      (*board)[kMapWrapOption]},
                     (*board)[kMapShapeOption]};
}

}  // namespace hexmap
