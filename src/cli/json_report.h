#pragma once

#include <fmt/compile.h>

#include "art/json_tree.h"
#include "hex/coords.h"

namespace hexmap {

/// Prints a subcommand's result as JSON, for the --json flag.
inline void printJsonReport(const Json& report, JsonLineLayout layout = JsonLineLayout::kOutline) {
  fmt::print("{}\n", jsonText(report, layout));
}

/// A JSON list of hex coordinates, as [column, row] pairs. It is kept as serialised text, since a diff of two maps may
/// list millions of hexes.
class JsonCellList {
 public:
  void add(Offset cell) {
    text_ += fmt::format(FMT_COMPILE("{}[{},{}]"), text_.empty() ? "" : ",", cell.col, cell.row);
  }
  [[nodiscard]] Json json() const { return verbatimJson("[" + text_ + "]"); }

 private:
  std::string text_;
};

}  // namespace hexmap
