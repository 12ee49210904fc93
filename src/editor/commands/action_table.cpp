#include <iterator>
#include <tuple>

#include "base/text.h"
#include "edit/symmetry.h"
#include "editor/commands/actions.h"
#include "editor/commands/art_commands.h"
#include "editor/commands/check_commands.h"
#include "editor/commands/clipboard_commands.h"
#include "editor/commands/collection_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/field_commands.h"
#include "editor/commands/file_commands.h"
#include "editor/commands/marker_commands.h"
#include "editor/commands/menu_builder.h"
#include "editor/commands/players_commands.h"
#include "editor/commands/quit_commands.h"
#include "editor/commands/review_commands.h"
#include "editor/commands/selection_commands.h"
#include "editor/commands/theme_commands.h"
#include "editor/commands/tool_commands.h"
#include "editor/commands/trace_commands.h"
#include "editor/commands/view_commands.h"
#include "editor/dialogs/edit_form.h"
#include "editor/dialogs/edit_terrain.h"
#include "editor/dialogs/export.h"
#include "editor/dialogs/generator_form.h"
#include "editor/dialogs/help.h"
#include "editor/dialogs/model_form.h"
#include "editor/dialogs/new_map.h"
#include "editor/dialogs/recovery_offer.h"
#include "editor/input/input.h"
#include "editor/storage/examples.h"
#include "editor/storage/settings.h"
#include "editor/tools/shared_options.h"
#include "map/builtin.h"

namespace hexmap {
namespace {

Shortcut plain(std::string_view key) { return {std::string(key)}; }
Shortcut shift(std::string_view key) { return {std::string(key), {.shift = true}}; }
Shortcut ctrl(std::string key) { return {std::move(key), {.control = true}}; }
Shortcut ctrlShift(std::string key) { return {std::move(key), {true, true}}; }
Shortcut position(std::string key) { return {std::move(key), {}, true}; }

/// Returns a predicate that is true while the temporary tool with the given id, such as Paste, is in use.
Action::Predicate during(std::string_view id) {
  return [id](const Tab& tab) { return tab.use.temporaryTool && tab.use.temporaryTool->id == id; };
}

bool hasSelection(const Tab& tab) { return !selectionOf(tab.open)->empty(); }
int donePosition(const Tab& tab) { return tab.open.document.history().position(); }

void addFileMenu(MenuBuilder& table) {
  table.menu("File");
  table.add("new", "New...", {ctrl("N")}, askForNewMap).whileTyping = true;
  table.add("generate", "Generate a world...", {}, askToGenerate);
  table.add("open", "Open...", {ctrl("O")}, browseToOpen).whileTyping = true;
  table.menu("File/Open example");
  for (const ExampleMap& example : allExamples()) {
    const auto open = [&example](Tab& asked) { replaceMap(asked, mapOf(example), {example.name}); };
    table.add(fmt::format("example.{}", example.id), std::string(example.name), {},
              [open](Tab& tab) { confirmDiscard(tab, open); });
  }
  table.menu("File");
  table.add("import-heightmap", "Import heightmap...", {}, browseToImportHeightmap);
  table.add("trace.choose", "Trace a picture...", {}, browseToTrace);
  table.add("recover", "Recover unsaved maps...", {}, [](Tab& tab) {
    if (!offerRecovery(tab)) notify(tab, "There are no unsaved maps to recover");
  });
  table.menu("File/Versions");
  table.add("review.compare", "Compare with an earlier version...", {}, browseToCompare);
  table.add("review.merge", "Merge another's changes...", {}, browseToMerge);
  const auto reviewing = [](const Tab& tab) { return shownReview(tab.open) != nullptr; };
  table.add(
      "review.next", "Next change or conflict", {ctrl("G")},
      [](Tab& tab) { showChange(tab, tab.open.review->current + 1); }, reviewing);
  table.add(
      "review.previous", "Previous change or conflict", {ctrlShift("G")},
      [](Tab& tab) { showChange(tab, std::max(tab.open.review->current, 0) - 1); }, reviewing);
  table.add(
      "review.settle", "Keep ours for this conflict", {}, [](Tab& tab) { settleConflict(tab, false); },
      [](const Tab& tab) { return currentConflict(tab.open) != nullptr; });
  table.add(
      "review.theirs", "Take theirs for this conflict", {}, [](Tab& tab) { settleConflict(tab, true); },
      [](const Tab& tab) {
        return currentConflict(tab.open) != nullptr && !currentConflict(tab.open)->theirs.empty();
      });
  table.menu("File");
  table.separator();
  table.forPlayers(true);
  table.add("save", "Save", {ctrl("S")}, [](Tab& tab) { save(tab); }).whileTyping = true;
  table.forPlayers(false);
  table.add("save-as", "Save as...", {ctrlShift("S")}, [](Tab& tab) { saveAs(tab); }).whileTyping = true;
  const auto exporting = [](std::optional<ExportPurpose> to) { return [to](Tab& tab) { askToExport(tab, to); }; };
  table.add("save-picture", "Save this view as a picture...", {ctrl("P")}, exporting(ExportPurpose::kPicture))
      .whileTyping = true;
  table.add("show-picture", "Open the saved picture", {}, showLastPicture,
            [](const Tab& tab) { return !tab.open.exports.lastPicture.empty(); });
  table.add("print", "Save for printing...", {}, exporting(ExportPurpose::kPaper));
  table.add("export", "Export...", {ctrl("E")}, exporting(std::nullopt)).whileTyping = true;
  table.separator();
  table.forPlayers(true);
  table.add("quit", "Quit", {ctrl("Q")}, [](Tab& tab) { quit(tab.editor); }).whileTyping = true;
}

void addEditMenu(MenuBuilder& table) {
  table.menu("Edit");
  const auto travel = [](int steps) { return [steps](Tab& tab) { travelTo(tab, donePosition(tab) + steps); }; };
  const auto canTravel = [](int steps) {
    return [steps](const Tab& tab) { return mayTravelTo(tab.open, donePosition(tab) + steps); };
  };
  table.forPlayers(true);
  table.add("undo", "Undo", {ctrl("Z")}, travel(-1), canTravel(-1)).repeats = true;
  table.add("redo", "Redo", {ctrlShift("Z"), ctrl("Y")}, travel(1), canTravel(1)).repeats = true;
  table.forPlayers(false);
  table.separator();
  table.add("cut", "Cut", {ctrl("X")}, cutSelection, hasSelection);
  table.add("copy", "Copy", {ctrl("C")}, copySelection, hasSelection);
  table.add("paste", "Paste", {ctrl("V")}, beginPasting, canPaste);
  table.add("mirror", "Mirror the selection...", {}, askToMirror, hasSelection);
  table.add("stamp.keep", "Keep the selection as a stamp...", {}, askToKeepStamp, hasSelection);
  const auto erase = [](Tab& tab) {
    chosenMarker(tab.open) && (chosenTool(tab).takesMarkers || !hasSelection(tab)) ? deleteChosenMarkers(tab)
                                                                                   : clearSelection(tab);
  };
  table.add("delete", "Delete", {plain("Delete"), plain("Backspace")}, erase,
            [](const Tab& tab) { return hasSelection(tab) || chosenMarker(tab.open); });
  table.separator();
  const auto turning = [](HexTransform (*transform)(Layout)) {
    return [transform](Tab& tab) { transformPaste(tab, transform(tab.open.document.map().grid.layout())); };
  };
  table.add("paste.turn-right", "Turn paste right", {plain("X")}, turning([](Layout) { return HexTransform{1}; }),
            during("paste"));
  table.add("paste.turn-left", "Turn paste left", {shift("X")}, turning([](Layout) { return HexTransform{5}; }),
            during("paste"));
  table.add("paste.flip-east-west", "Flip paste east-west", {plain("H")}, turning(flipEastWest), during("paste"));
  table.add("paste.flip-north-south", "Flip paste north-south", {shift("H")}, turning(flipNorthSouth), during("paste"));
  table.separator();
  table.add("select.all", "Select all", {ctrl("A")}, [](Tab& tab) { selectAll(tab.open); });
  table.add("select.invert", "Invert selection", {ctrl("I")}, [](Tab& tab) { invertSelection(tab.open); });
  table.add("select.none", "Deselect", {ctrlShift("A")}, [](Tab& tab) { tab.open.selection = {}; }, hasSelection);
  table.add("selection.paint", "Paint the selection", {shift("F")}, paintSelection, hasSelection);
  table.add(
      "selection.cut-out", "Cut the selection out of the map", {}, [](Tab& tab) { cutOutSelection(tab, true); },
      hasSelection);
  table.add(
      "selection.restore", "Restore the selection to the map", {}, [](Tab& tab) { cutOutSelection(tab, false); },
      hasSelection);
  Action& cancel = table.add("cancel", "Cancel", {plain("Escape"), shift("Escape"), ctrl("Escape")}, escape);
  cancel.duringGesture = true;
  cancel.forPlayers = true;
}

void addToolsMenu(MenuBuilder& table, const Tools& tools) {
  for (const Tool& tool : tools) {
    table.menu(fmt::format("Tools/{}", tool.group));
    Action& action = table.add(fmt::format("tool.{}", tool.id), std::string(tool.name), {},
                               [id = tool.id](Tab& tab) { chooseTool(tab, id); });
    if (const std::optional<Shortcut> shortcut = parseShortcut(tool.key)) action.defaults.push_back(*shortcut);
    if (tool.keyWithShift) action.defaults.push_back(shift(tool.key));
    action.forPlayers = tool.forPlayers;
    action.checked = [id = tool.id](const Tab& tab) { return activeTool(tab).id == id; };
  }
  table.menu("Tools");
  table.separator();
  for (const auto& [id, name, key, change] :
       {std::tuple{"radius.more", "Larger brush", "]", 1}, {"radius.less", "Smaller brush", "[", -1}}) {
    Action& action = table.add(id, name, {position(key)}, [step = change](Tab& tab) {
      Options& options = tab.editor.settings.tools;
      options.set(chosenTool(tab).sizeOption, options[chosenTool(tab).sizeOption] + step);
    });
    action.repeats = true;
    action.duringGesture = true;
    action.forPlayers = true;
  }
  table.add("keys", "Change the keys...", {}, opening(KeyBindingsDialog{}));
  table.menu("Tools/Terrain");
  for (int index = 0; index < 9; ++index) {
    const std::string digit = std::to_string(index + 1);
    table.add(
        "colour." + digit, "Terrain " + digit, {position(digit)}, [index](Tab& tab) { chooseTerrain(tab, index); },
        [index](const Tab& tab) { return index < std::ssize(*tab.open.document.map().palette); });
  }
  table.menu("Tools/Symmetry");
  table.addChoice(&Settings::tools, kSymmetryOption);
  table.separator();
  table.add("symmetry-centre", "Choose the centre", {}, [](Tab& tab) { tab.use.temporaryTool = symmetryCentreTool(); })
      .checked = during("symmetry-centre");
}

void addThemeMenus(MenuBuilder& table) {
  table.menu("Map/Theme");
  for (std::size_t index = 0; index < kThemeNames.size(); ++index) {
    const std::string name(kThemeNames[index]);
    table.add("theme." + name, kThemeLabels[index], {}, [name](Tab& tab) { chooseTheme(tab, name); }).checked =
        [index](const Tab& tab) { return builtinThemeNamed(tab.open.document.map().look.theme) == index; };
  }
  table.add("theme.open", "Use a theme from a file...", {}, browseForTheme);
  table.separator();
  table.add("theme.model", "Add a model...", {}, browseForModel);
  table.add("theme.texture", "Give the terrain a texture...", {}, browseForTexture, paintsTerrain);
  table.separator();
  for (std::size_t index = 0; index < kThemeNames.size(); ++index)
    table.add(fmt::format("palette.add.{}", kThemeNames[index]), fmt::format("Add {} terrains", kThemeNames[index]), {},
              [index](Tab& tab) { addTerrainsOf(tab, builtinTheme(index)); });
}

void addMapMenu(MenuBuilder& table) {
  table.menu("Map");
  table.add("map.resize", "Resize...", {}, askToResize);
  table.add("map.crop", "Crop to selection...", {}, askToCrop, hasSelection);
  table.add("map.shift", "Shift heights...", {}, askToShiftHeights);
  table.add("map.sea-level", "Sea level...", {}, askForSeaLevel);
  table.add("map.wrap", "East meets west", {}, flipWrap).checked = [](const Tab& tab) {
    return tab.open.document.map().grid.shape().wrap;
  };
  table.menu("Map/Generate");
  for (const GeneratorCommand& row : allGeneratorCommands()) {
    table.add(
        fmt::format("generate.{}", row.id), fmt::format("{}...", row.title), {},
        [&row](Tab& tab) { askToRunStages(tab, row); },
        [&row](const Tab& tab) { return !row.stages.has(GeneratorStage::kLand) || hasSelection(tab); });
  }
  table.menu("Map");
  table.separator();
  table.add("trace.fill", "Fill the hexes with the picture's colours", {}, fillFromUnderlay,
            [](const Tab& tab) { return underlayPictureOf(tab.open) != nullptr; });
  table.add("trace.remove", "Remove the traced picture", {}, removeUnderlay,
            [](const Tab& tab) { return tab.open.document.map().aids->underlay.has_value(); });
  table.separator();
  table.add("brush.keep", "Add a landscape of your own...", {}, askToKeepLandscape);
  table.add("colour.add", "Add a terrain...", {}, askToAddTerrain);
  table.add("colour.edit", "Edit the terrain...", {}, askToEditTerrain, paintsTerrain);
  table.add(
      "colour.delete", "Delete the terrain...", {},
      [](Tab& tab) { openDialog(tab, DeleteTerrainForm{chosenTerrain(toolView(tab))}); },
      [](const Tab& tab) { return paintsTerrain(tab) && tab.open.document.map().palette->size() > 1; });
  addThemeMenus(table);
}

void addGameMenu(MenuBuilder& table) {
  table.menu("Game");
  table.add("field.add-regions", "Add a field of regions", {},
            [](Tab& tab) { addFieldOfKind(tab, FieldKind::kRegions); });
  table.add("field.add-numbers", "Add a field of numbers", {},
            [](Tab& tab) { addFieldOfKind(tab, FieldKind::kNumber); });
  const auto hasRegions = [](int least) {
    return [least](const Tab& tab) {
      const std::optional<FieldBrush> brush = fieldBrushOf(tab.open);
      return brush && !(*tab.open.document.map().fields)[brush->field].numeric() && brush->value >= least;
    };
  };
  table.add("region.add", "Add a region", {}, addRegionToChosenField, hasRegions(0));
  table.add("region.delete", "Delete the region", {}, deleteChosenRegion, hasRegions(1));
  table.add("field.delete", "Delete the field", {}, deleteChosenField,
            [](const Tab& tab) { return fieldBrushOf(tab.open).has_value(); });
  table.separator();
  table.add("fog.hide", "Hide all hexes", {}, [](Tab& tab) { hideAll(tab, true); });
  table.add("fog.reveal", "Reveal all hexes", {}, [](Tab& tab) { hideAll(tab, false); });
  table.add("fog.hide-selection", "Hide the selection", {}, [](Tab& tab) { hideSelection(tab, true); }, hasSelection);
  table.add(
      "fog.reveal-selection", "Reveal the selection", {}, [](Tab& tab) { hideSelection(tab, false); }, hasSelection);
  table.separator();
  table.add("check", "Check the map", {}, runCheck);
  table.add("check.keep", "Keep the territories as a field", {}, keepTerritories,
            [](const Tab& tab) { return checkIsCurrent(tab.open) && !tab.open.checked->findings.shares.empty(); });
  table.separator();

  table.forPlayers(true);
  const auto flipPlayers = [](Tab& tab) {
    setViewMode(tab, playersWatch(tab.open) ? ViewMode::kEverything : ViewMode::kPlayersView);
  };
  const auto presents = [](const Tab& tab) { return tab.open.players.mode == ViewMode::kPresentation; };
  // The "Players' view" toggle is disabled during a presentation, so that one stray key cannot put the game master's
  // secrets on the players' screen.
  table.add("view.players", "Players' view", {plain("F6")}, flipPlayers, std::not_fn(presents)).checked =
      [](const Tab& tab) { return playersWatch(tab.open); };
  const auto flipPresenting = [presents](Tab& tab) {
    setViewMode(tab, presents(tab) ? ViewMode::kPlayersView : ViewMode::kPresentation);
  };
  table.add("view.present", "Present to the players", {plain("F5")}, flipPresenting).checked = presents;
}

void addCameraMenu(MenuBuilder& table) {
  constexpr double kTap = 1.0 / 30;
  const auto add = [&](const char* id, const char* name, std::initializer_list<const char*> keys, CameraMove move) {
    Action& action = table.add(fmt::format("camera.{}", id), name, {}, [move](Tab& tab) {
      tab.camera = refocused(tab.camera, visibleMap(tab.open), tab.editor.viewport);
      moveCamera(tab, move, kTap);
    });
    std::ranges::transform(keys, std::back_inserter(action.defaults), position);
    action.move = move;
    action.duringGesture = true;
  };
  table.menu("View/Move the camera");
  add("ahead", "Pan ahead", {"W", "Up"}, {.pan = {0, 1}});
  add("left", "Pan left", {"A", "Left"}, {.pan = {-1, 0}});
  add("back", "Pan back", {"S", "Down"}, {.pan = {0, -1}});
  add("right", "Pan right", {"D", "Right"}, {.pan = {1, 0}});
  add("turn-left", "Turn left", {"Q"}, {.orbit = {-1, 0}});
  add("turn-right", "Turn right", {"E"}, {.orbit = {1, 0}});
  add("tilt-down", "Look more steeply", {"PageUp"}, {.orbit = {0, 1}});
  add("tilt-up", "Look more level", {"PageDown"}, {.orbit = {0, -1}});
}

void addViewMenu(MenuBuilder& table) {
  table.menu("View");
  table.add("view.frame", "Frame the map", {plain("Home")},
            [](Tab& tab) { tab.camera = framed(tab.camera, visibleMap(tab.open), tab.editor.viewport); });
  const auto flipTop = [](Tab& tab) {
    tab.camera = withTopView(tab.camera, !tab.camera.top, visibleMap(tab.open), tab.editor.viewport);
  };
  table.add("view.top", "Top view", {plain("T")}, flipTop).checked = [](const Tab& tab) { return tab.camera.top; };
  table.add("view.north", "Face north", {}, [](Tab& tab) { tab.camera.yaw = 0; });
  const auto zoom = [](double notches) {
    return [notches](Tab& tab) { wheelTurned(tab, glm::dvec2(tab.editor.viewport) / 2.0, notches); };
  };
  table.add("view.zoom-in", "Zoom in", {plain("="), plain("+"), shift("=")}, zoom(1)).repeats = true;
  table.add("view.zoom-out", "Zoom out", {plain("-")}, zoom(-1)).repeats = true;
  addCameraMenu(table);
  table.menu("View");
  table.separator();
  table.add("view.keep", "Keep this view in the map...", {}, askToKeepView).forPlayers = false;
  table.separator();
  table.addSwitch(kViewPanelOption, {plain("Tab")});
  table.addSwitch(kViewGridOption, {plain("G")});
  table.addSwitch(kViewNamesOption, {shift("N")});
  table.addSwitch(kViewMinimapOption);
  table.addSwitch(kViewLegendOption);
  table.addSwitch(kViewVeilOption);
  table.addSwitch(kViewAnimateWaterOption);
  const auto flipStatistics = [](Tab& tab) { tab.editor.showStatistics = !tab.editor.showStatistics; };
  table.add("statistics", "Statistics", {plain("F3")}, flipStatistics).checked = [](const Tab& tab) {
    return tab.editor.showStatistics;
  };
  table.menu("View/Hex labels");
  table.addChoice(&Settings::view, kViewLabelsOption);
  table.menu("View/Scrolling");
  table.addValue(&Settings::view, kViewScrollingOption, "", "Tell a mouse from a trackpad");
  table.addChoice(&Settings::view, kViewScrollingOption);
  table.menu("View/Quality");
  table.addValue(&Settings::view, kViewQualityOption, "", "Automatic quality");
  table.addChoice(&Settings::view, kViewQualityOption);
  table.menu("View/Interface scale");
  table.addValue(&Settings::view, kViewScaleOption, "", "Automatic scale");
  for (const std::string percent : {"75", "100", "125", "150", "200", "300"})
    table.addValue(&Settings::view, kViewScaleOption, percent, percent + "%");
}

}  // namespace

Actions actionsFor(const Tools& tools) {
  MenuBuilder table;
  addFileMenu(table);
  table.forPlayers(false);
  addEditMenu(table);
  addToolsMenu(table, tools);
  addMapMenu(table);
  addGameMenu(table);
  addViewMenu(table);
  table.menu("Help");
  table.add("manual", "Manual", {shift("F1")}, showManual);
  table.add("shortcuts", "Keys", {plain("F1")}, opening(KeyBindingsDialog{}));
  table.add("search", "Search commands...", {ctrlShift("P")}, opening(CommandSearch{})).whileTyping = true;
  table.add(
      "about", "About", {},
      opening(MessageDialog{"hexmap " HEXMAP_VERSION,
                            "An editor for 3D hex maps, under the MIT licence.\n\nThe terrain follows the method of "
                            "Jasper Flick's Hex Map tutorial (Catlike Coding)."}));
  bindKeys(table.actions, {}, {});
  return table.actions;
}

}  // namespace hexmap
