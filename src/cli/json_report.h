#pragma once

#include <fmt/compile.h>

#include "art/json_tree.h"
#include "hex/coords.h"

namespace hexmap {

/// Prints the answer of a subcommand that was given --json.
inline void printJsonReport(const Json& report, JsonLayout layout = JsonLayout::kOutline) {
  fmt::print("{}\n", jsonText(report, layout));
}

/// A JSON list of [column, row] pairs. It is kept as text, since a difference may list millions of cells.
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
