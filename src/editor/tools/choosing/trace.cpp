#include "edit/tracing.h"
#include "editor/tools/tool_table.h"

namespace hexmap {
namespace {

enum class PictureTracingMode : std::uint8_t { kMove, kSwing, kMatch };
constexpr OptionKey<PictureTracingMode> kTraceModeOption{"trace-mode"};

/// In the Trace tool's "Match two points" mode, returns the map position to which the user has dragged the image's
/// first point.
std::optional<glm::dvec2> matchedPointOf(const ReadOnlyToolContext& view) {
  const auto* pin = std::any_cast<glm::dvec2>(&view.open.tools.state);
  return pin != nullptr && view.options[kTraceModeOption] == PictureTracingMode::kMatch ? std::optional(*pin)
                                                                                        : std::nullopt;
}

CellSet cellUnderPin(const ReadOnlyToolContext& view) {
  const std::optional<glm::dvec2> pin = matchedPointOf(view);
  return pin ? cellsOnMap(view.map().grid.shape(), rectOf(cellAt(view.map().grid.layout(), *pin))) : CellSet();
}

class TracedPictureDrag : public Gesture {
 public:
  TracedPictureDrag(const ReadOnlyToolContext& view, const ToolInput& input, glm::dvec2 from)
      : before_(*view.map().aids->underlay),
        from_(from),
        matching_(view.options[kTraceModeOption] == PictureTracingMode::kMatch),
        snapping_(matching_ && !input.keys.shift),
        pivot_(view.options[kTraceModeOption] == PictureTracingMode::kSwing ? before_.centre : matchedPointOf(view)) {
    before_.shown = true;
  }

  ToolPreview update(ToolContext& context, Offset /*cell*/) override {
    const Layout layout = context.map().grid.layout();
    to_ = context.point.value_or(to_);
    if (snapping_) to_ = cellCentre(layout, cellAt(layout, to_));
    TracedPicture underlay = pivot_ ? swung(before_, *pivot_, from_, to_) : before_;
    if (!pivot_) underlay.centre += to_ - from_;
    context.open.document.stage(withUnderlay(context.map(), underlay));
    return {cellUnderPin(context)};
  }

  void end(ToolContext& context) override {
    context.open.document.commit("Move the picture");
    if (!matching_) return;
    context.open.tools.state = pivot_ ? std::any() : to_;
    context.notice = pivot_ ? "Both points match" : "Now drag a second point, far from the first, to its hex";
  }

 private:
  TracedPicture before_;
  glm::dvec2 from_;
  glm::dvec2 to_ = from_;
  bool matching_;
  bool snapping_;
  std::optional<glm::dvec2> pivot_;
};

std::unique_ptr<Gesture> beginTrace(ToolContext& context, const ToolInput& input) {
  if (underlayPictureOf(context.open) && context.point)
    return std::make_unique<TracedPictureDrag>(context, input, *context.point);
  context.notice = "Choose a picture first, or drop one on the window";
  return nullptr;
}

}  // namespace

Tool traceTool() {
  const Option mode{.id = kTraceModeOption,
                    .initial = "move",
                    .alternatives = {{"move", "Move"}, {"swing", "Turn and scale"}, {"match", "Match two points"}}};
  const auto rest = [](const ReadOnlyToolContext& view) { return ToolPreview{cellUnderPin(view)}; };
  return {
      .id = "trace",
      .name = "Trace",
      .icon = "\uf03e",
      .key = "Shift+T",
      .hint = "Lay a picture over the map and drag it into place. Then paint over it with any tool.",
      .options = {mode},
      .lines = {{.words = "Drag it anywhere. Fill makes land and sea from it, only in the selection if there is one.",
                 .when = {kTraceModeOption, {PictureTracingMode::kMove}}},
                {.words = "Drag around its middle to straighten it, and in or out to size it.",
                 .when = {kTraceModeOption, {PictureTracingMode::kSwing}}},
                {.words = "Drag a point of the picture to its hex, and then another. Shift stops the snapping.",
                 .when = {kTraceModeOption, {PictureTracingMode::kMatch}}},
                {.buttons = {{"trace.choose", "Choose a picture..."}, {"trace.fill", "Fill the hexes"}}}},
      .worksOffMap = true,
      .followsPointer = true,
      .preview = [rest](const ReadOnlyToolContext& view, const ToolInput&) { return rest(view); },
      .rest = rest,
      .begin = beginTrace};
}

}  // namespace hexmap
