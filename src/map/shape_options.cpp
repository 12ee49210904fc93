#include "map/shape_options.h"

#include "map/grid_shape.h"

namespace hexmap {

OptionRows shapeOptions() {
  // A size past the limit is refused later, in words that give the limit.
  return {{.id = "size",
           .help = "Columns and rows",
           .kind = OptionKind::kPair,
           .range = {INT_MIN, INT_MAX},
           .unit = "WxH",
           .offered = Offered::kOnCommandLine},
          {.id = "orientation",
           .help = "Whether hexes have a corner or a side to the north",
           .kind = OptionKind::kChoice,
           .alternatives = {{"pointy"}, {"flat"}},
           .offered = Offered::kOnCommandLine},
          {.id = "stagger",
           .help = "Which rows or columns are shifted",
           .kind = OptionKind::kChoice,
           .alternatives = {{"odd"}, {"even"}},
           .offered = Offered::kOnCommandLine}};
}

Layout layoutOf(const Options& options, Layout otherwise) {
  return {options.automatic("orientation") ? otherwise.orientation : options.as<Orientation>("orientation"),
          options.automatic("stagger") ? otherwise.stagger : options.as<Stagger>("stagger")};
}

OptionRows boardOptions() {
  return {{.id = "shape",
           .help = "A circle is the largest that fits the size",
           .kind = OptionKind::kChoice,
           .initial = "rectangle",
           .alternatives = {{"rectangle"}, {"hexagon"}, {"circle"}}},
          {.id = "radius",
           .help = "Of a hexagon, in place of a size: the cells from its middle one to its edge",
           .kind = OptionKind::kWhole,
           .range = {0, (kMaxMapSide - 1) >> 1},
           .unit = "N",
           .when = {"shape", {"hexagon"}}},
          {.id = "wrap", .help = "The east edge meets the west"}};
}

Result<BoardShape> takeBoardShape(Flags& typed) {
  const Result<Options> board = takeOptions(boardOptions(), typed);
  if (!board) return std::unexpected(board.error());
  const bool hexagon = board->has("shape", "hexagon");
  if (hexagon && typed.contains("size")) return failure("--size does not apply to a hexagon, which takes --radius");
  if (hexagon ? board->automatic("radius") : !typed.contains("size"))
    return failure("{} is required", hexagon ? "--radius" : "--size");
  if (hexagon) typed["size"] = fmt::format("{0}x{0}", sideForRadius(board->whole("radius")));
  const Result<Options> options = takeOptions(shapeOptions(), typed);
  if (!options) return std::unexpected(options.error());
  return BoardShape{{options->pair("size").first, options->pair("size").second, layoutOf(*options), board->on("wrap")},
                    board->as<Outline>("shape")};
}

}  // namespace hexmap
