#include "edit/water_edit.h"
#include "editor/dialogs/edit_form.h"
#include "editor/tools/shared_options.h"
#include "format/conflicts.h"
#include "map/reframe.h"

namespace hexmap {
namespace {

EditPlan planResize(const Map& map, int terrain, const Options& options) {
  const GridShape shape = map.grid.shape();
  const CellRect frame{{-options.whole("west"), -options.whole("north")},
                       {shape.width + options.whole("east"), shape.height + options.whole("south")}};
  HexCell fill{.terrain = static_cast<std::uint8_t>(terrain)};
  fill.setLevel(options.whole("elevation"));

  GridShape resized = shapeThrough(shape.layout, frame);
  resized.wrap = options.on("wrap");
  const auto resize = [=, sea = options.on("sea")](const Map& before, const Progress& progress) {
    Result<Map> framed = reframe(withConflictsMoved(before, frame), frame, fill, partOf(progress, 0, 0.7));
    const CellRect kept{{-frame.begin.col, -frame.begin.row},
                        {shape.width - frame.begin.col, shape.height - frame.begin.row}};
    if (framed && sea) framed->grid = continueSea(framed->grid, before.grid, kept, partOf(progress, 0.7, 1));
    return framed ? withWrap(*framed, resized.wrap) : framed;
  };
  EditPlan plan{
      .edit = {"Resize", resize},
      .summary = fmt::format("{} x {} becomes {} x {}", shape.width, shape.height, frame.width(), frame.height())};
  if (const auto lost =
          std::ranges::count_if(*map.markers, [&](const Marker& marker) { return !frame.contains(marker.cell); });
      lost > 0)
    plan.warning = fmt::format("Places that will be cropped: {}", lost);
  const Result<> size = checkShape(resized);
  plan.cells = size ? frame.area() : shape.bounds().area();
  if (!size) plan.problem = size.error();
  plan.then = [frame](Editor& done) {
    OpenMap& open = done.open;
    if (auto& centre = open.symmetryCentre)
      centre = Offset{centre->col - frame.begin.col, centre->row - frame.begin.row};
    open.selection = {};
    open.lastStrokeEnd.reset();
    open.toolState.reset();
    done.user.camera = framed(done.user.camera, open.document.map(), done.user.viewport);
  };
  return plan;
}

void askToReframe(Editor& editor, CellRect frame) {
  // They take any number, so that one past the limit is refused in words and not silently changed.
  const auto side = [](std::string_view id, std::string_view label) {
    return Option{.id = id,
                  .label = label,
                  .kind = OptionKind::kWhole,
                  .initial = "0",
                  .range = {-999'999, 999'999},
                  .control = Control::kStepper};
  };
  Options options({side("north", "North"),
                   side("south", "South"),
                   side("west", "West"),
                   side("east", "East"),
                   {.id = "wrap", .label = "East meets west"},
                   {.id = "elevation",
                    .label = "Height",
                    .kind = OptionKind::kWhole,
                    .initial = "0",
                    .range = {kMinElevation, kMaxElevation},
                    .control = Control::kStepper,
                    .heading = "New hexes, of the chosen terrain"},
                   {.id = "sea", .label = "The sea goes on where it meets the rim", .initial = "true"}});
  const Map& map = editor.open.document.committed();
  options.set("wrap", map.grid.shape().wrap && frame.width() == map.grid.shape().width ? 1 : 0);
  options.set("north", -frame.begin.row);
  options.set("south", frame.end.row - map.grid.shape().height);
  options.set("west", -frame.begin.col);
  options.set("east", frame.end.col - map.grid.shape().width);
  openDialog(editor, EditForm{"Resize", "Resize", "Hexes to add on each side. A negative number crops.", options,
                              std::bind_front(planResize, map, chosenTerrain(toolView(editor)))});
}

}  // namespace

void askToResize(Editor& editor) { askToReframe(editor, editor.open.document.committed().grid.bounds()); }

void askToCrop(Editor& editor) { askToReframe(editor, selectionOf(editor.open)->bounds()); }

}  // namespace hexmap
