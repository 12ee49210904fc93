#include "analysis/route.h"
#include "editor/tools/game/measuring.h"
#include "editor/tools/tool.h"
#include "map/cell_set.h"

namespace hexmap {
namespace {

/// What the Ruler tool remembers once the user has clicked its first hex.
struct RulerState {
  Offset from;
  std::optional<Offset> to;
  /// The cached route between the ruler's two ends, with the id of the undo state for which it was found.
  std::optional<std::pair<HistoryStateId, Route>> found;
};

const RulerState* rulerOf(const ReadOnlyToolContext& view) {
  const auto* ruler = std::any_cast<RulerState>(&view.open.tools.state);
  const Topology topology = view.map().grid.topology();
  return ruler != nullptr && topology.exists(ruler->from) && topology.exists(ruler->to.value_or(ruler->from)) ? ruler
                                                                                                              : nullptr;
}

ToolPreview measured(const ReadOnlyToolContext& view, const RulerState& ruler, Offset to) {
  const Map& map = visibleMap(view.open);
  Measurement measure{.place = map.grid.shape().placeNear(to, ruler.from),
                      .text = distanceText(map.scale, map.grid.topology().distanceBetween(ruler.from, to))};
  if (to != ruler.from) {
    const bool known = ruler.found && ruler.found->first == view.open.document.history().state();
    addRoute(
        known ? ruler.found->second : findRoute(map, {.from = ruler.from, .to = to, .mostCells = kMostCellsOnHover}),
        measure);
    addSight(map, ruler.from, to, measure);
  }
  return {.cells = CellSet(rectOf(ruler.from)) | CellSet(rectOf(to)), .measure = measure};
}

ToolPreview restingRuler(const ReadOnlyToolContext& view) {
  const RulerState* ruler = rulerOf(view);
  return ruler != nullptr ? measured(view, *ruler, ruler->to.value_or(ruler->from)) : ToolPreview{};
}

ToolPreview previewRuler(const ReadOnlyToolContext& view, const ToolInput& input) {
  const RulerState* ruler = rulerOf(view);
  ToolPreview preview = ruler != nullptr && !ruler->to ? measured(view, *ruler, input.cell) : restingRuler(view);
  preview.cells = *preview.cells | CellSet(rectOf(input.cell));
  return preview;
}

/// Handles the mouse for the Ruler tool. A drag sets both ends of the ruler. A click sets one end, and the next click
/// sets the other.
class RulerDrag : public Gesture {
 public:
  explicit RulerDrag(Offset from) : ruler_{from}, last_(from) {}

  ToolPreview update(ToolContext& context, Offset cell) override {
    last_ = context.map().grid.topology().find(cell).value_or(last_);
    return measured(context, ruler_, last_);
  }

  void end(ToolContext& context) override {
    context.open.tools.state = ruler_;
    if (last_ == ruler_.from) return;
    context.findState = [from = ruler_.from, to = last_, map = visibleMap(context.open),
                         state = context.open.document.history().state()](const Progress& progress) {
      return RulerState{from, to, std::pair(state, findRoute(map, {from, to}, progress))};
    };
  }

 private:
  RulerState ruler_;
  Offset last_;
};

}  // namespace

Tool rulerTool() {
  const auto begin = [](ToolContext& context, const ToolInput& input) {
    const RulerState* ruler = rulerOf(context);
    return std::make_unique<RulerDrag>(ruler != nullptr && !ruler->to ? ruler->from : input.cell);
  };
  return {.id = "ruler",
          .name = "Ruler",
          .icon = "\uf277",
          .key = "F8",
          .hint = "Drag, or click two hexes, for the distance, the cheapest route and the line of sight.",
          .forPlayers = true,
          .preview = previewRuler,
          .rest = restingRuler,
          .begin = begin};
}

}  // namespace hexmap
