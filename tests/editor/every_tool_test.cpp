#include <tuple>

#include <gmock/gmock.h>

#include "edit/field_edit.h"
#include "edit/marker_edit.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/tool_commands.h"
#include "editor/dialogs/edit_terrain.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/tool.h"
#include "format/hexmap_format.h"
#include "hex/shapes.h"
#include "map/builtin.h"
#include "map/landscape.h"
#include "map/layers.h"
#include "map/validate.h"
#include "support/driver.h"
#include "support/maps.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

// Each of these runs over the table of tools, and over the options that each declares.

void chooseRandomly(Driver& d, const Tool& tool, Random& random) {
  chooseTool(d.tab(), tool.id);
  Options values = randomOptions(tool.options, random);
  if (values.find(tool.sizeOption) != nullptr) values.set(tool.sizeOption, between(random, 1, 2));
  for (const Option& row : tool.options) d.editor.settings.tools.parse(row.id, values.text(row.id)).value();
  // Within these, edits meet each other.
  d.set("terrain", between(random, 0, 12));
  d.set("elevation", between(random, -2, 3));
  d.set("paint-elevation", between(random, 0, 1));
  d.set("radius", between(random, 0, 2));
  d.tab().open.paint.field = {between(random, 0, 2), between(random, -1, 3), between(random, 0, 1) == 0};
  const std::vector<TerrainBrush> brushes = builtinBrushes();
  const int paint = between(random, -6, static_cast<int>(brushes.size()) - 1);
  d.tab().open.paint.landscape = paint >= 0 ? std::optional(brushes[paint]) : std::nullopt;
  d.tab().open.paint.newColour = paint == -1 ? std::optional(rgb(random())) : std::nullopt;
}

void useRandomTool(Driver& d, Random& random, CellRect area) {
  const Tools& tools = d.editor.environment.tools;
  chooseRandomly(d, tools[between(random, 0, static_cast<int>(tools.size()) - 1)], random);
  if (between(random, 0, 4) == 0) {
    d.act("Copy");
    d.act("Paste");
    d.set("paste", between(random, 0, 2));
    d.act(between(random, 0, 1) == 0 ? "Turn paste right" : "Flip paste east-west");
  }
  const ModifierKeys keys{.shift = between(random, 0, 3) == 0};
  d.hover(cellIn(random, area), keys);
  d.drag(cellIn(random, area), cellIn(random, area), keys);
}

bool touchesOwnImage(const Symmetry& symmetry, Axial cell) {
  return std::ranges::any_of(std::span(symmetry.transforms()).subspan(1), [&](HexTransform transform) {
    return distance(cell, symmetry.image(cell, transform)) <= 1;
  });
}

TEST(Tools, EveryToolKeepsASymmetricMapSymmetric) {
  CellSummary used;
  int painted = 0;
  int hidden = 0;
  forRandomCases(120, [&](Random& random) {
    const Layout layout = kLayouts[between(random, 0, 3)];
    Driver d(addField(blankMap({61, 61, layout}), {.name = "ore", .kind = FieldKind::kNumber}).value());
    d.set("symmetry", between(random, 1, 6));
    d.tab().open.tools.symmetryCentre = Offset{29, 30};
    for (int i = 0; i < 25; ++i) useRandomTool(d, random, {{26, 26}, {34, 34}});
    CLAIM(d.steps() > 0);
    const Symmetry symmetry = symmetryOf(toolView(d.tab()));
    for (const Axial cell : disc(toAxial(layout, {29, 30}), 8)) {
      for (const HexTransform transform : symmetry.transforms()) {
        const Offset here = toOffset(layout, cell);
        const Offset there = toOffset(layout, symmetry.image(cell, transform));
        HexCell image = turnedCell(d.map().grid.at(here), transform);
        // A cell has one outflow, so a river cannot be symmetric where it meets its own image.
        if (touchesOwnImage(symmetry, cell)) image.river = d.map().grid.at(there).river;
        CLAIM(image == d.map().grid.at(there));
        used.include(image);
        CLAIM(d.map().fog.hides(here) == d.map().fog.hides(there));
        hidden += d.map().fog.hides(here) ? 1 : 0;
        const Field& ore = d.map().fields->front();
        CLAIM(ore.at(here) == ore.at(there));
        painted += ore.at(here) != 0 ? 1 : 0;
        CLAIM(markerAt(d.map(), here).has_value() == markerAt(d.map(), there).has_value());
      }
    }
  });
  EXPECT_GT(painted, 0);
  EXPECT_GT(hidden, 0);
  for (const CellLayer& layer : kLayers) EXPECT_NE(layer.get(used.layers()), 0) << layer.name;
}

void doRandomOperation(Driver& d, Random& random) {
  const int colours = static_cast<int>(d.map().palette->size());
  const int index = between(random, 0, colours - 1);
  const int other = between(random, 0, colours - 1);
  Map map = d.map();
  const auto side = [&] { return between(random, -2, 2); };
  switch (between(random, 0, 27)) {
    case 11:
    case 12:
    case 13:
      d.act(std::array{"Add a field of regions", "Add a field of numbers", "Add a region", "Delete the region",
                       "Delete the field", "Paint the selection", "Cut the selection out of the map",
                       "Restore the selection to the map", "Hide all hexes", "Reveal all hexes",
                       "East meets west"}[between(random, 0, 10)]);
      break;
    case 0: d.submit("Resize...", {{"west", side()}, {"north", side()}, {"east", side()}, {"south", side()}}); break;
    case 1: d.submit("Shift heights...", {{"levels", between(random, -130, 130)}}); break;
    case 2:
      if (index != other) d.submit(DeleteTerrainForm{index, other});
      break;
    case 3: moveColour(d.tab(), index, other); break;
    case 4:
      stageEdit(d.tab(), "Recolour",
                [&](Map& edited) { edited = replaceEntry(map, index, {"x", rgb(random()), {{{"cost", "2"}}}}); });
      break;
    case 5:
      map.style.terracesPerSlope = between(random, 0, 4);
      map.data = UserData{{{"n", std::to_string(index)}}};
      stageEdit(d.tab(), "Style", [&](Map& edited) { edited = map; });
      break;
    case 6:
      if (!map.markers->empty())
        stageEdit(d.tab(), "Rename", [&](Map& edited) {
          edited = replaceMarker(map, 0, {map.markers->at(0).cell, std::to_string(random())});
        });
      break;
    case 7:
    case 8:
      d.act(std::array{"Cut", "Delete", "Add desert terrains", "Desert", "Add winter terrains", "Deselect",
                       "Select all"}[between(random, 0, 6)]);
      break;
    case 10: d.submit("Sea level...", {{"level", side()}}); break;
    case 9: d.set("symmetry", between(random, 0, 6)); break;
    default: useRandomTool(d, random, grown(map.grid.bounds(), 1));
  }
  finishJob(d.tab());
  commitStagedEdit(d.tab().open);
}

TEST(Tools, EveryOperationIsOneStepThatUndoAndRedoRestoreExactly) {
  forRandomCases(50, [](Random& random) {
    Driver d(between(random, 0, 1) == 0 ? randomMap(random, 24) : randomGame(random, 24));
    std::vector<std::string> saved{bytesOf(d.map())};
    for (int i = 0; i < 60; ++i) {
      const int before = d.steps();
      doRandomOperation(d, random);
      const std::string bytes = bytesOf(d.map());
      CLAIM(readHexmap(bytes).value() == d.map());
      CLAIM(validate(d.map()).has_value());
      CLAIM(d.steps() == before + (bytes == saved[before] ? 0 : 1));
      if (d.steps() > before) {
        saved.resize(before + 1);
        saved.push_back(bytes);
      }
      if (between(random, 0, 9) == 0) travelTo(d.tab(), between(random, 0, static_cast<int>(saved.size()) - 1));
      CLAIM(bytesOf(d.map()) == saved[d.steps()]);
    }
    for (const char* action : {"Undo", "Redo"}) {
      while (isEnabled(d.tab(), d.actionNamed(action))) {
        d.act(action);
        CLAIM(bytesOf(d.map()) == saved[d.steps()]);
      }
    }
  });
}

/// Checks that a click changed nothing but what `preview` showed, and returns whether it did anything.
bool checkClick(const Map& before, const ToolPreview& preview, const Driver& d) {
  const Map& after = d.map();
  if (preview.ghost) CLAIM(asOldFile(bytesOf(*preview.ghost)) == asOldFile(bytesOf(after)));
  forEachIn(before.grid.bounds(), [&](Offset at) {
    HexCell was = before.grid.at(at);
    const HexCell& is = after.grid.at(at);
    if (preview.heights) CLAIM(preview.heights->at(at).level() == is.level());
    // A path across an edge is stored on its other side too.
    before.grid.topology().forEachNeighbour(at, [&](int direction, Offset next) {
      if (!preview.cells->contains(next)) return;
      was.roads = (was.roads & ~edgeBit(direction)) | (is.roads & edgeBit(direction));
      if (flowsToward(was, direction)) was.river = is.river;
    });
    CLAIM(preview.ghost || preview.cells->contains(at) || was == is);
  });
  for (std::size_t i = 0; i < before.fields->size(); ++i) {
    forEachIn(before.grid.bounds(), [&](Offset at) {
      CLAIM(preview.cells->contains(at) || (*before.fields)[i].at(at) == (*after.fields)[i].at(at));
    });
  }
  for (const Marker& marker : *after.markers)
    CLAIM(preview.cells->contains(marker.cell) || std::ranges::count(*before.markers, marker) > 0);
  CLAIM((*selectionOf(d.tab().open) - *preview.cells).empty());
  return after != before || !selectionOf(d.tab().open)->empty() || !d.tab().notice.text.empty() ||
         d.tab().open.tools.state.has_value();
}

TEST(Tools, EveryPreviewChangesNothingAndShowsAllThatAClickChanges) {
  for (const Tool& tool : builtinTools()) {
    SCOPED_TRACE(tool.id);
    int clicksWithEffect = 0;
    forRandomCases(20, [&](Random& random) {
      Driver d(between(random, 0, 1) == 0 ? randomMap(random, 16) : randomGame(random, 16));
      d.set("symmetry", between(random, 0, 6));
      chooseRandomly(d, tool, random);
      // A tool may remember the first click.
      for (int click = 0; click < 2; ++click) {
        d.tab().open.selection = {};
        const Map before = d.map();
        const Offset cell = cellIn(random, before.grid.bounds());
        const ModifierKeys keys{.shift = between(random, 0, 2) == 0};
        const ToolPreview preview = d.hover(cell, keys);
        CLAIM(d.map() == before);
        CLAIM(!d.tab().open.document.staging());
        d.click(cell, keys);
        clicksWithEffect += checkClick(before, preview, d) ? 1 : 0;
      }
    });
    EXPECT_GT(clicksWithEffect, 5);
  }
}

TEST(Tools, ThoseThatShareAnOptionAgreeOnIt) {
  const Driver d(blankMap({1, 1}));
  for (const Tool& tool : builtinTools()) {
    for (const Option& row : tool.options) {
      const Option& first = *d.editor.settings.tools.find(row.id);
      EXPECT_EQ(std::tuple(row.kind(), row.initial, formOf(row)),
                std::tuple(first.kind(), first.initial, formOf(first)))
          << tool.id << ' ' << row.id;
    }
    for (const ToolPanelRow& line : tool.lines) {
      for (const ActionButton& button : line.buttons) EXPECT_NO_THROW(actionWithId(d.editor.actions, button.action));
    }
  }
}

}  // namespace
}  // namespace hexmap::test
