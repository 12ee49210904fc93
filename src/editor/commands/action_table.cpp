#include <iterator>
#include <tuple>

#include "base/text.h"
#include "edit/symmetry.h"
#include "editor/commands/actions.h"
#include "editor/commands/clipboard_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/file_commands.h"
#include "editor/commands/fog_commands.h"
#include "editor/commands/game_commands.h"
#include "editor/commands/menu_builder.h"
#include "editor/commands/review_commands.h"
#include "editor/commands/theme_commands.h"
#include "editor/commands/trace_commands.h"
#include "editor/dialogs/edit_form.h"
#include "editor/dialogs/edit_terrain.h"
#include "editor/dialogs/export.h"
#include "editor/dialogs/help.h"
#include "editor/dialogs/keeping.h"
#include "editor/dialogs/new_map.h"
#include "editor/dialogs/recovery_offer.h"
#include "editor/dialogs/stage_form.h"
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

/// Whether the tool with that id has taken over from the chosen one.
Action::Test during(std::string_view id) {
  return [id](const Editor& editor) { return editor.use.interlude && editor.use.interlude->id == id; };
}

bool hasSelection(const Editor& editor) { return !selectionOf(editor.open)->empty(); }
int donePosition(const Editor& editor) { return editor.open.document.history().position(); }

void addFileMenu(MenuBuilder& table) {
  table.menu("File");
  table.add("new", "New...", {ctrl("N")}, askForNewMap).whileTyping = true;
  table.add("generate", "Generate a world...", {}, askToGenerate);
  table.add("open", "Open...", {ctrl("O")}, browseToOpen).whileTyping = true;
  table.menu("File/Open example");
  for (const Example& example : allExamples()) {
    const auto open = [&example](Editor& asked) { replaceMap(asked, mapOf(example), {example.name}); };
    table.add(fmt::format("example.{}", example.id), std::string(example.name), {},
              [open](Editor& editor) { confirmDiscard(editor, open); });
  }
  table.menu("File");
  table.add("import-heightmap", "Import heightmap...", {}, browseToImportHeightmap);
  table.add("trace.choose", "Trace a picture...", {}, browseToTrace);
  table.add("recover", "Recover unsaved maps...", {}, [](Editor& editor) {
    if (!offerRecovery(editor)) notify(editor, "There are no unsaved maps to recover");
  });
  table.menu("File/Versions");
  table.add("review.compare", "Compare with an earlier version...", {}, browseToCompare);
  table.add("review.merge", "Merge another's changes...", {}, browseToMerge);
  const auto reviewing = [](const Editor& editor) { return shownReview(editor.open) != nullptr; };
  table.add(
      "review.next", "Next change or conflict", {ctrl("G")},
      [](Editor& editor) { showRemark(editor, editor.open.review->current + 1); }, reviewing);
  table.add(
      "review.previous", "Previous change or conflict", {ctrlShift("G")},
      [](Editor& editor) { showRemark(editor, std::max(editor.open.review->current, 0) - 1); }, reviewing);
  table.add(
      "review.settle", "Keep ours for this conflict", {}, [](Editor& editor) { settleConflict(editor, false); },
      [](const Editor& editor) { return currentConflict(editor.open) != nullptr; });
  table.add(
      "review.theirs", "Take theirs for this conflict", {}, [](Editor& editor) { settleConflict(editor, true); },
      [](const Editor& editor) {
        return currentConflict(editor.open) != nullptr && !currentConflict(editor.open)->theirs.empty();
      });
  table.menu("File");
  table.separator();
  table.forPlayers(true);
  table.add("save", "Save", {ctrl("S")}, [](Editor& editor) { save(editor); }).whileTyping = true;
  table.forPlayers(false);
  table.add("save-as", "Save as...", {ctrlShift("S")}, [](Editor& editor) { saveAs(editor); }).whileTyping = true;
  const auto exporting = [](std::optional<Destination> to) {
    return [to](Editor& editor) { askToExport(editor, to); };
  };
  table.add("save-picture", "Save this view as a picture...", {ctrl("P")}, exporting(Destination::kPicture))
      .whileTyping = true;
  table.add("show-picture", "Open the saved picture", {}, showLastPicture,
            [](const Editor& editor) { return !editor.open.lastPicture.empty(); });
  table.add("print", "Save for printing...", {}, exporting(Destination::kPaper));
  table.add("export", "Export...", {ctrl("E")}, exporting(std::nullopt)).whileTyping = true;
  table.separator();
  table.forPlayers(true);
  table.add("quit", "Quit", {ctrl("Q")}, quit).whileTyping = true;
}

void addEditMenu(MenuBuilder& table) {
  table.menu("Edit");
  const auto travel = [](int steps) {
    return [steps](Editor& editor) { travelTo(editor, donePosition(editor) + steps); };
  };
  const auto canTravel = [](int steps) {
    return [steps](const Editor& editor) { return mayTravelTo(editor.open, donePosition(editor) + steps); };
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
  const auto erase = [](Editor& editor) {
    chosenMarker(editor.open) && (chosenTool(editor).takesMarkers || !hasSelection(editor))
        ? deleteChosenMarkers(editor)
        : clearSelection(editor);
  };
  table.add("delete", "Delete", {plain("Delete"), plain("Backspace")}, erase,
            [](const Editor& editor) { return hasSelection(editor) || chosenMarker(editor.open); });
  table.separator();
  const auto turning = [](HexTransform (*transform)(Layout)) {
    return [transform](Editor& editor) { transformPaste(editor, transform(editor.open.document.map().grid.layout())); };
  };
  table.add("paste.turn-right", "Turn paste right", {plain("X")}, turning([](Layout) { return HexTransform{1}; }),
            during("paste"));
  table.add("paste.turn-left", "Turn paste left", {shift("X")}, turning([](Layout) { return HexTransform{5}; }),
            during("paste"));
  table.add("paste.flip-east-west", "Flip paste east-west", {plain("H")}, turning(flipEastWest), during("paste"));
  table.add("paste.flip-north-south", "Flip paste north-south", {shift("H")}, turning(flipNorthSouth), during("paste"));
  table.separator();
  table.add("select.all", "Select all", {ctrl("A")}, selectAll);
  table.add("select.invert", "Invert selection", {ctrl("I")}, invertSelection);
  table.add(
      "select.none", "Deselect", {ctrlShift("A")}, [](Editor& editor) { editor.open.selection = {}; }, hasSelection);
  table.add("selection.paint", "Paint the selection", {shift("F")}, paintSelection, hasSelection);
  table.add(
      "selection.cut-out", "Cut the selection out of the map", {},
      [](Editor& editor) { cutOutSelection(editor, true); }, hasSelection);
  table.add(
      "selection.restore", "Restore the selection to the map", {},
      [](Editor& editor) { cutOutSelection(editor, false); }, hasSelection);
  Action& cancel = table.add("cancel", "Cancel", {plain("Escape"), shift("Escape"), ctrl("Escape")}, escape);
  cancel.duringGesture = true;
  cancel.forPlayers = true;
}

void addToolsMenu(MenuBuilder& table, const Tools& tools) {
  for (const Tool& tool : tools) {
    table.menu(fmt::format("Tools/{}", tool.group));
    Action& action = table.add(fmt::format("tool.{}", tool.id), std::string(tool.name), {},
                               [id = tool.id](Editor& editor) { chooseTool(editor, id); });
    if (const std::optional<Shortcut> shortcut = parseShortcut(tool.key)) action.defaults.push_back(*shortcut);
    if (tool.keyWithShift) action.defaults.push_back(shift(tool.key));
    action.forPlayers = tool.forPlayers;
    action.checked = [id = tool.id](const Editor& editor) { return activeTool(editor).id == id; };
  }
  table.menu("Tools");
  table.separator();
  for (const auto& [id, name, key, change] :
       {std::tuple{"radius.more", "Larger brush", "]", 1}, {"radius.less", "Smaller brush", "[", -1}}) {
    Action& action = table.add(id, name, {position(key)}, [step = change](Editor& editor) {
      Options& options = editor.user.settings.tools;
      options.set(chosenTool(editor).sizeOption, options[chosenTool(editor).sizeOption] + step);
    });
    action.repeats = true;
    action.duringGesture = true;
    action.forPlayers = true;
  }
  table.add("keys", "Change the keys...", {}, opening(KeySheet{}));
  table.menu("Tools/Terrain");
  for (int index = 0; index < 9; ++index) {
    const std::string digit = std::to_string(index + 1);
    table.add(
        "colour." + digit, "Terrain " + digit, {position(digit)},
        [index](Editor& editor) { chooseTerrain(editor, index); },
        [index](const Editor& editor) { return index < std::ssize(*editor.open.document.map().palette); });
  }
  table.menu("Tools/Symmetry");
  table.addChoice(&Settings::tools, kSymmetryOption);
  table.separator();
  table
      .add("symmetry-centre", "Choose the centre", {},
           [](Editor& editor) { editor.use.interlude = symmetryCentreTool(); })
      .checked = during("symmetry-centre");
}

void addThemeMenus(MenuBuilder& table) {
  table.menu("Map/Theme");
  for (std::size_t index = 0; index < kThemeNames.size(); ++index) {
    const std::string name(kThemeNames[index]);
    table.add("theme." + name, kThemeLabels[index], {}, [name](Editor& editor) { chooseTheme(editor, name); }).checked =
        [index](const Editor& editor) { return builtinThemeNamed(editor.open.document.map().look.theme) == index; };
  }
  table.add("theme.open", "Use a theme from a file...", {}, browseForTheme);
  table.separator();
  table.add("theme.model", "Add a model...", {}, browseForModel);
  table.add("theme.texture", "Give the terrain a texture...", {}, browseForTexture, paintsTerrain);
  table.separator();
  for (std::size_t index = 0; index < kThemeNames.size(); ++index)
    table.add(fmt::format("palette.add.{}", kThemeNames[index]), fmt::format("Add {} terrains", kThemeNames[index]), {},
              [index](Editor& editor) { addTerrainsOf(editor, builtinTheme(index)); });
}

void addMapMenu(MenuBuilder& table) {
  table.menu("Map");
  table.add("map.resize", "Resize...", {}, askToResize);
  table.add("map.crop", "Crop to selection...", {}, askToCrop, hasSelection);
  table.add("map.shift", "Shift heights...", {}, askToShiftHeights);
  table.add("map.sea-level", "Sea level...", {}, askForSeaLevel);
  table.add("map.wrap", "East meets west", {}, flipWrap).checked = [](const Editor& editor) {
    return editor.open.document.map().grid.shape().wrap;
  };
  table.menu("Map/Generate");
  for (const StageRow& row : allStageRows()) {
    table.add(
        fmt::format("generate.{}", row.id), fmt::format("{}...", row.title), {},
        [&row](Editor& editor) { askToRunStages(editor, row); },
        [&row](const Editor& editor) { return !row.stages.has(Stage::kLand) || hasSelection(editor); });
  }
  table.menu("Map");
  table.separator();
  table.add("trace.fill", "Fill the hexes with the picture's colours", {}, fillFromUnderlay,
            [](const Editor& editor) { return underlayPictureOf(editor.open) != nullptr; });
  table.add("trace.remove", "Remove the traced picture", {}, removeUnderlay,
            [](const Editor& editor) { return editor.open.document.map().aids->underlay.has_value(); });
  table.separator();
  table.add("brush.keep", "Add a landscape of your own...", {}, askToKeepBrush);
  table.add("colour.add", "Add a terrain...", {}, askToAddTerrain);
  table.add("colour.edit", "Edit the terrain...", {}, askToEditTerrain, paintsTerrain);
  table.add(
      "colour.delete", "Delete the terrain...", {},
      [](Editor& editor) { openDialog(editor, DeleteTerrainForm{chosenTerrain(toolView(editor))}); },
      [](const Editor& editor) { return paintsTerrain(editor) && editor.open.document.map().palette->size() > 1; });
  addThemeMenus(table);
}

void addGameMenu(MenuBuilder& table) {
  table.menu("Game");
  table.add("field.add-regions", "Add a field of regions", {},
            [](Editor& editor) { addFieldOfKind(editor, FieldKind::kRegions); });
  table.add("field.add-numbers", "Add a field of numbers", {},
            [](Editor& editor) { addFieldOfKind(editor, FieldKind::kNumber); });
  const auto hasRegions = [](int least) {
    return [least](const Editor& editor) {
      const std::optional<FieldBrush> brush = fieldBrushOf(editor.open);
      return brush && !(*editor.open.document.map().fields)[brush->field].numeric() && brush->value >= least;
    };
  };
  table.add("region.add", "Add a region", {}, addRegionToChosenField, hasRegions(0));
  table.add("region.delete", "Delete the region", {}, deleteChosenRegion, hasRegions(1));
  table.add("field.delete", "Delete the field", {}, deleteChosenField,
            [](const Editor& editor) { return fieldBrushOf(editor.open).has_value(); });
  table.separator();
  table.add("fog.hide", "Hide all hexes", {}, [](Editor& editor) { hideAll(editor, true); });
  table.add("fog.reveal", "Reveal all hexes", {}, [](Editor& editor) { hideAll(editor, false); });
  table.add(
      "fog.hide-selection", "Hide the selection", {}, [](Editor& editor) { hideSelection(editor, true); },
      hasSelection);
  table.add(
      "fog.reveal-selection", "Reveal the selection", {}, [](Editor& editor) { hideSelection(editor, false); },
      hasSelection);
  table.separator();
  table.add("check", "Check the map", {}, runCheck);
  table.add("check.keep", "Keep the territories as a field", {}, keepTerritories, [](const Editor& editor) {
    return checkIsCurrent(editor.open) && !editor.open.checked->findings.shares.empty();
  });
  table.separator();

  table.forPlayers(true);
  const auto flipPlayers = [](Editor& editor) {
    setShowing(editor, playersWatch(editor.open) ? Showing::kEverything : Showing::kPlayersView);
  };
  const auto presents = [](const Editor& editor) { return editor.open.showing == Showing::kPresentation; };
  // One stray key must not put the secrets on the screen that the table is watching.
  table.add("view.players", "Players' view", {plain("F6")}, flipPlayers, std::not_fn(presents)).checked =
      [](const Editor& editor) { return playersWatch(editor.open); };
  const auto flipPresenting = [presents](Editor& editor) {
    setShowing(editor, presents(editor) ? Showing::kPlayersView : Showing::kPresentation);
  };
  table.add("view.present", "Present to the players", {plain("F5")}, flipPresenting).checked = presents;
}

void addCameraMenu(MenuBuilder& table) {
  constexpr double kTap = 1.0 / 30;
  const auto add = [&](const char* id, const char* name, std::initializer_list<const char*> keys, CameraMove move) {
    Action& action = table.add(fmt::format("camera.{}", id), name, {}, [move](Editor& editor) {
      editor.user.camera = refocused(editor.user.camera, visibleMap(editor.open), editor.user.viewport);
      moveCamera(editor, move, kTap);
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
  table.add("view.frame", "Frame the map", {plain("Home")}, [](Editor& editor) {
    editor.user.camera = framed(editor.user.camera, visibleMap(editor.open), editor.user.viewport);
  });
  const auto flipTop = [](Editor& editor) {
    User& user = editor.user;
    user.camera = withTopView(user.camera, !user.camera.top, visibleMap(editor.open), user.viewport);
  };
  table.add("view.top", "Top view", {plain("T")}, flipTop).checked = [](const Editor& editor) {
    return editor.user.camera.top;
  };
  table.add("view.north", "Face north", {}, [](Editor& editor) { editor.user.camera.yaw = 0; });
  const auto zoom = [](double notches) {
    return [notches](Editor& editor) { wheelTurned(editor, glm::dvec2(editor.user.viewport) / 2.0, notches); };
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
  const auto flipStatistics = [](Editor& editor) { editor.user.showStatistics = !editor.user.showStatistics; };
  table.add("statistics", "Statistics", {plain("F3")}, flipStatistics).checked = [](const Editor& editor) {
    return editor.user.showStatistics;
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
  table.add("shortcuts", "Keys", {plain("F1")}, opening(KeySheet{}));
  table.add("search", "Search commands...", {ctrlShift("P")}, opening(CommandSearch{})).whileTyping = true;
  table.add("about", "About", {},
            opening(Prompt{"hexmap " HEXMAP_VERSION,
                           "An editor for 3D hex maps, under the MIT licence.\n\nThe terrain follows the method of "
                           "Jasper Flick's Hex Map tutorial (Catlike Coding)."}));
  bindKeys(table.actions, {}, {});
  return table.actions;
}

}  // namespace hexmap
