#include "editor/dialogs/keeping.h"

#include <tuple>

#include "editor/commands/clipboard_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/tools/shared_options.h"
#include "map/layers.h"

namespace hexmap {
namespace {

constexpr OptionKey<Density> kBrushPlantsOption{"plants"};
constexpr OptionKey<Density> kBrushFarmsOption{"farms"};
constexpr OptionKey<Density> kBrushBuildingsOption{"buildings"};
constexpr OptionKey<int> kBrushWaterOption{"water"};

bool shelve(Editor& editor, Shelf& shelf, const std::string& name, const Result<Map>& map) {
  const Result<> kept = map ? shelf.add(name, *map) : std::unexpected(map.error());
  if (kept) {
    notify(editor, "Kept in the Terrain tab, for all your maps");
  } else {
    openDialog(editor, Prompt{"It was not kept", kept.error()});
  }
  return kept.has_value();
}

void keepView(Editor& editor, const KeepForm& form) {
  Map map = editor.open.document.map();
  Aids aids = *map.aids;
  std::erase_if(aids.views, [&](const SavedView& view) { return view.name == form.name; });
  if (std::ssize(aids.views) == Aids::kMostViews) {
    notify(editor, fmt::format("A map holds at most {} views", Aids::kMostViews));
    return;
  }
  aids.views.push_back({form.name, editor.user.camera});
  map.aids = std::move(aids);
  editor.open.document.apply("Keep view", map);
  notify(editor, "It is in the View menu");
}

}  // namespace

void askToKeepStamp(Editor& editor) {
  const Clip clip = copyCells(editor.open.document.committed(), *selectionOf(editor.open));
  if (clip.bounds.area() > Shelf::kMostCells) {
    notify(editor, fmt::format("A stamp spans at most {} hexes, and the selection spans {}", Shelf::kMostCells,
                               clip.bounds.area()));
    return;
  }
  openDialog(editor, KeepForm{"Keep as a stamp",
                              "The selection, with all that is on it, to put down in any map.",
                              fmt::format("Stamp {}", editor.user.stamps.items().size() + 1),
                              {},
                              [clip](Editor& asked, const KeepForm& form) {
                                const Result<Map> stamp = mapOfClip(clip);
                                if (!shelve(asked, asked.user.stamps, form.name, stamp)) return;
                                beginStamping(asked, *stamp);
                                asked.open.naming = Naming::kStamp;
                              }});
}

void askToKeepBrush(Editor& editor) {
  const auto density = [](OptionKey<Density> id, std::string_view label) {
    Option row = densityOption();
    std::tie(row.id, row.label, row.initial) = std::tuple(id, label, "none");
    return row;
  };
  const OptionRows rows{density(kBrushPlantsOption, "Forest"),
                        density(kBrushFarmsOption, "Farms"),
                        density(kBrushBuildingsOption, "Houses"),
                        {.id = kBrushWaterOption,
                         .label = "Water depth",
                         .initial = "0",
                         .range = {0, 255},
                         .control = Control::kStepper}};
  const PaletteEntry ground = chosenEntry(toolView(editor));
  const auto keep = [ground](Editor& asked, const KeepForm& form) {
    HexCell cell;
    for (const Option& row : form.options.rows())
      std::ranges::find(kLayers, row.id, &Layer::name)->set(cell, static_cast<int>(form.options.number(row)));
    const Map map{HexGrid({1, 1}, cell), Palette{ground}};
    if (shelve(asked, asked.user.brushes, form.name, map)) chooseTerrainBrush(asked, brushFromMap(form.name, map));
  };
  openDialog(editor, KeepForm{"A landscape of your own",
                              fmt::format("One stroke puts down the chosen terrain, {}, with all of this.",
                                          headOf(ground.name, 200)),
                              fmt::format("Landscape {}", editor.user.brushes.items().size() + 1), rows, keep});
}

void askToDelete(Editor& editor, Shelf User::* shelf, const Shelf::Item& item) {
  openDialog(editor,
             Prompt{"Delete it?",
                    fmt::format("{} will be gone for good. Maps that you have used it in stay as they are.", item.name),
                    {{"Keep it"},
                     {"Delete", [shelf, file = item.file](Editor& asked) { (asked.user.*shelf).remove(file); }}}});
}

void askToKeepView(Editor& editor) {
  const std::vector<SavedView>& views = editor.open.document.map().aids->views;
  std::string name;
  for (std::size_t number = views.size() + 1; name.empty() || std::ranges::count(views, name, &SavedView::name) > 0;
       ++number)
    name = fmt::format("View {}", number);
  openDialog(
      editor,
      KeepForm{
          "Keep this view", "It is saved in the map, and the View menu brings you back to it.", name, {}, keepView});
}

void deleteView(Editor& editor, int index) {
  commitStagedEdit(editor.open);
  Map map = editor.open.document.map();
  Aids aids = *map.aids;
  aids.views.erase(aids.views.begin() + index);
  map.aids = std::move(aids);
  editor.open.document.apply("Delete view", map);
}

}  // namespace hexmap
