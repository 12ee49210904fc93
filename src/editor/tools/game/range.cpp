#include "base/options.h"
#include "editor/tools/game/measuring.h"
#include "editor/tools/tool.h"
#include "map/map.h"

namespace hexmap {

namespace {

constexpr OptionKey<double> kRangeBudgetOption{"range-budget"};

}  // namespace

Tool rangeTool() {
  const Option budget{.id = kRangeBudgetOption,
                      .label = "Moves",
                      .help = "What may be spent, by the map's rules",
                      .initial = "8",
                      .range = {1, 60},
                      .control = OptionWidget::kSlider};
  const auto measure = [](const ReadOnlyToolContext& view, Offset from, std::optional<Offset> to) {
    const Map& map = visibleMap(view.open);
    Measurement found{.reached = rangeFrom(map, from, view.options[kRangeBudgetOption]),
                      .place = map.grid.shape().placeNear(to.value_or(from), from)};
    if (!to) {
      found.text = fmt::format("{} hexes in range", found.reached->size() - 1);
    } else if (found.reached->contains(*to)) {
      addRoute(findRoute(map, {from, *to}), found);
    } else {
      found.text = "Out of range";
    }
    return found;
  };
  return withPin({.id = "range",
                  .name = "Range",
                  .icon = "\uf140",
                  .key = "F9",
                  .hint = "Point to see how far one can get. Click to pin the start, and then point for a route.",
                  .options = {budget}},
                 measure);
}

}  // namespace hexmap
