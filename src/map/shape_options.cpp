#include "map/shape_options.h"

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

}  // namespace hexmap
