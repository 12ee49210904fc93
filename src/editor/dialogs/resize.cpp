#include "edit/water_edit.h"
#include "editor/dialogs/edit_form.h"
#include "editor/tools/shared_options.h"
#include "map/reframe.h"

namespace hexmap {
namespace {

constexpr OptionKey<int> kResizeNorthOption{"north"};
constexpr OptionKey<int> kResizeSouthOption{"south"};
constexpr OptionKey<int> kResizeWestOption{"west"};
constexpr OptionKey<int> kResizeEastOption{"east"};
constexpr OptionKey<bool> kResizeWrapOption{"wrap"};
constexpr OptionKey<int> kResizeElevationOption{"elevation"};
constexpr OptionKey<bool> kResizeSeaOption{"sea"};

PendingDialogEdit planResize(const Map& map, int terrain, const Options& options) {
  const GridShape shape = map.grid.shape();
  const CellRect frame{{-options[kResizeWestOption], -options[kResizeNorthOption]},
                       {shape.width + options[kResizeEastOption], shape.height + options[kResizeSouthOption]}};
  HexCell fill{.terrain = static_cast<std::uint8_t>(terrain)};
  fill.setLevel(options[kResizeElevationOption]);

  GridShape resized = shapeThrough(shape.layout, frame);
  resized.wrap = options[kResizeWrapOption];
  const auto resize = [=, sea = options[kResizeSeaOption]](const Map& before, const Progress& progress) {
    Result<Map> framed = reframe(before, frame, fill, partOf(progress, 0, 0.7));
    const CellRect kept{{-frame.begin.col, -frame.begin.row},
                        {shape.width - frame.begin.col, shape.height - frame.begin.row}};
    if (framed && sea) framed->grid = continueSea(framed->grid, before.grid, kept, partOf(progress, 0.7, 1));
    return framed ? withWrap(*framed, resized.wrap) : framed;
  };
  PendingDialogEdit plan{
      .edit = {"Resize", resize},
      .summary = fmt::format("{} x {} becomes {} x {}", shape.width, shape.height, frame.width(), frame.height())};
  if (const auto lost =
          std::ranges::count_if(*map.markers, [&](const Marker& marker) { return !frame.contains(marker.cell); });
      lost > 0)
    plan.warning = fmt::format("Places that will be cropped: {}", lost);
  const Result<> size = checkShape(resized);
  plan.cells = size ? frame.area() : shape.bounds().area();
  if (!size) plan.problem = size.error();
  plan.then = [frame](Tab& done) {
    OpenMap& open = done.open;
    if (auto& centre = open.tools.symmetryCentre)
      centre = Offset{centre->col - frame.begin.col, centre->row - frame.begin.row};
    open.selection = {};
    open.tools.lastStrokeEnd.reset();
    open.tools.state.reset();
    done.camera = framed(done.camera, open.document.map(), done.editor.viewport);
  };
  return plan;
}

void askToReframe(Tab& tab, CellRect frame) {
  // The Resize dialog accepts very large numbers, so that a map size past the limit gets an error message instead of
  // being silently clamped.
  const auto side = [](OptionKey<int> id, std::string_view label) {
    return Option{
        .id = id, .label = label, .initial = "0", .range = {-999'999, 999'999}, .control = OptionWidget::kStepper};
  };
  Options options({side(kResizeNorthOption, "North"),
                   side(kResizeSouthOption, "South"),
                   side(kResizeWestOption, "West"),
                   side(kResizeEastOption, "East"),
                   {.id = kResizeWrapOption, .label = "East meets west"},
                   {.id = kResizeElevationOption,
                    .label = "Height",
                    .initial = "0",
                    .range = {kMinElevation, kMaxElevation},
                    .control = OptionWidget::kStepper,
                    .heading = "New hexes, of the chosen terrain"},
                   {.id = kResizeSeaOption, .label = "The sea goes on where it meets the rim", .initial = "true"}});
  const Map& map = tab.open.document.committed();
  options.set(kResizeWrapOption, map.grid.shape().wrap && frame.width() == map.grid.shape().width);
  options.set(kResizeNorthOption, -frame.begin.row);
  options.set(kResizeSouthOption, frame.end.row - map.grid.shape().height);
  options.set(kResizeWestOption, -frame.begin.col);
  options.set(kResizeEastOption, frame.end.col - map.grid.shape().width);
  openDialog(tab, EditForm{"Resize", "Resize", "Hexes to add on each side. A negative number crops.", options,
                           std::bind_front(planResize, map, chosenTerrain(toolView(tab)))});
}

}  // namespace

void askToResize(Tab& tab) { askToReframe(tab, tab.open.document.committed().grid.bounds()); }

void askToCrop(Tab& tab) { askToReframe(tab, selectionOf(tab.open)->bounds()); }

}  // namespace hexmap
