#include "editor/commands/collection_commands.h"

#include <tuple>

#include "editor/commands/clipboard_commands.h"
#include "editor/commands/tool_commands.h"
#include "editor/dialogs/name_form.h"
#include "editor/tools/shared_options.h"
#include "map/layers.h"

namespace hexmap {
namespace {

constexpr OptionKey<FeatureDensity> kBrushPlantsOption{"plants"};
constexpr OptionKey<FeatureDensity> kBrushFarmsOption{"farms"};
constexpr OptionKey<FeatureDensity> kBrushBuildingsOption{"buildings"};
constexpr OptionKey<int> kBrushWaterOption{"water"};

bool addToCollection(Tab& tab, StampOrBrushLibrary& collection, const std::string& name, const Result<Map>& map) {
  const Result<> kept = map ? collection.add(name, *map) : std::unexpected(map.error());
  if (kept) {
    notify(tab, "Kept in the Terrain tab, for all your maps");
  } else {
    openDialog(tab, MessageDialog{"It was not kept", kept.error()});
  }
  return kept.has_value();
}

}  // namespace

void askToKeepStamp(Tab& tab) {
  const CopiedCells clip = copyCells(tab.open.document.committed(), *selectionOf(tab.open));
  if (clip.bounds.area() > StampOrBrushLibrary::kMostCells) {
    notify(tab, fmt::format("A stamp spans at most {} hexes, and the selection spans {}",
                            StampOrBrushLibrary::kMostCells, clip.bounds.area()));
    return;
  }
  openDialog(tab, NamePromptForm{"Keep as a stamp",
                                 "The selection, with all that is on it, to put down in any map.",
                                 fmt::format("Stamp {}", tab.editor.stamps.items().size() + 1),
                                 {},
                                 [clip](Tab& asked, const NamePromptForm& form) {
                                   const Result<Map> stamp = mapOfClip(clip);
                                   if (!addToCollection(asked, asked.editor.stamps, form.name, stamp)) return;
                                   beginStamping(asked, *stamp);
                                   asked.open.panelRequest = UiShowRequest::kStamp;
                                 }});
}

void askToKeepLandscape(Tab& tab) {
  const auto density = [](OptionKey<FeatureDensity> id, std::string_view label) {
    Option row = densityOption();
    std::tie(row.id, row.label, row.initial) = std::tuple(id, label, "none");
    return row;
  };
  const OptionDeclarations rows{density(kBrushPlantsOption, "Forest"),
                                density(kBrushFarmsOption, "Farms"),
                                density(kBrushBuildingsOption, "Houses"),
                                {.id = kBrushWaterOption,
                                 .label = "Water depth",
                                 .initial = "0",
                                 .range = {0, 255},
                                 .control = OptionWidget::kStepper}};
  const PaletteEntry ground = chosenEntry(toolView(tab));
  const auto keep = [ground](Tab& asked, const NamePromptForm& form) {
    HexCell cell;
    for (const Option& row : form.options.rows())
      std::ranges::find(kLayers, row.id, &CellLayer::name)->set(cell, static_cast<int>(form.options.number(row)));
    const Map map{HexGrid({1, 1}, cell), Palette{ground}};
    if (addToCollection(asked, asked.editor.landscapes, form.name, map))
      chooseTerrainBrush(asked, brushFromMap(form.name, map));
  };
  openDialog(tab, NamePromptForm{"A landscape of your own",
                                 fmt::format("One stroke puts down the chosen terrain, {}, with all of this.",
                                             headOf(ground.name, 200)),
                                 fmt::format("Landscape {}", tab.editor.landscapes.items().size() + 1), rows, keep});
}

void askToDelete(Tab& tab, StampOrBrushLibrary& collection, const StampOrBrushLibrary::SavedMapPiece& item) {
  openDialog(
      tab,
      MessageDialog{"Delete it?",
                    fmt::format("{} will be gone for good. Maps that you have used it in stay as they are.", item.name),
                    {{"Keep it"}, {"Delete", [&collection, file = item.file](Tab&) { collection.remove(file); }}}});
}

}  // namespace hexmap
