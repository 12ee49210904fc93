// Works the editor at random through its own tables of tools, commands and dialogs, and checks after every step that
// the players have learnt nothing, unless that step was a reveal. A new row in those tables joins in by itself.

#include <gmock/gmock.h>

#include "editor/commands/edit_commands.h"
#include "editor/dialogs/edit_form.h"
#include "editor/dialogs/file_browser.h"
#include "editor/displayed_map.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "map/players/players.h"
#include "map/reframe.h"
#include "support/driver.h"
#include "support/options_by_id.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

/// Every secret text has this in it, and every hex of the secret town has a building of that height.
constexpr std::string_view kCanary = "CANARY";
constexpr std::uint8_t kCanaryHeight = 251;

/// The only commands and tools that may show the players more.
constexpr std::array<std::string_view, 3> kReveals{"fog.reveal", "fog.reveal-selection", "tool.fog"};

/// The window lists terrains and regions in the order in which the players first saw them, so hexes are compared by
/// what their numbers mean.
void claimSameButForOrder(Map shown, const Map& expected) {
  CLAIM(shown.grid.shape() == expected.grid.shape() && shown.fields->size() == expected.fields->size());
  CLAIM(std::ranges::is_permutation(*shown.palette, *expected.palette));
  forEachIn(shown.grid.bounds(), [&](Offset at) {
    HexCell cell = shown.grid.at(at);
    // A hex that is cut out of the map has no terrain.
    CLAIM(cell.absent != 0 || (*shown.palette)[cell.terrain] == (*expected.palette)[expected.grid.at(at).terrain]);
    cell.terrain = expected.grid.at(at).terrain;
    CLAIM(cell == expected.grid.at(at));
  });
  Fields fields = *shown.fields;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const Field& wanted = (*expected.fields)[i];
    CLAIM(std::ranges::is_permutation(*fields[i].regions, *wanted.regions));
    forEachIn(shown.grid.bounds(),
              [&](Offset at) { CLAIM(valueText(fields[i], fields[i].at(at)) == valueText(wanted, wanted.at(at))); });
    fields[i].regions = wanted.regions;
    fields[i].cells = wanted.cells;
  }
  shown.grid = expected.grid;
  shown.palette = expected.palette;
  shown.fields = std::move(fields);
  CLAIM(shown == expected);
}

Map mapWithCanaries(Random& random) {
  Map map = rollingMap(between(random, 12, 20), between(random, 10, 14));
  // With irregularity, the style's origin follows each resize, and so gives every hex a lasting address.
  map.style.irregularity = 0.3;
  const GridShape shape = map.grid.shape();
  map = withCell(map, {0, 0}, {.absent = 1});
  for (const Offset at : {Offset{3, 3}, {4, 3}, {2, 3}})
    map = withCell(map, at, {.buildings = 2, .structure = kCanaryHeight});
  map.markers = Markers{{{3, 3}, "CANARY town", {{{"size", "\"village\""}}}, {.secret = true}},
                        {cellIn(random, shape.bounds()), "CANARY lair", {{{"Secret", "\"yes\""}}}},
                        {{7, 5}, "Inn", {{{"loot", "\"CANARY\""}}}, {.note = "CANARY note"}}};
  const auto striped = makeGrid<FieldCells>(shape, [](Offset at) { return at.col % 3; });
  map.fields =
      Fields{{"realm", FieldKind::kRegions, striped, Regions{{"Arn"}, {.name = "CANARY cult", .secret = true}}},
             {.name = "CANARY plot", .kind = FieldKind::kNumber, .cells = striped, .secret = true},
             {.name = "CANARY draft", .kind = FieldKind::kNumber, .cells = striped, .shown = false}};
  return withHidden(map, CellSet({{between(random, 6, 10), 0}, {shape.width, shape.height}}));
}

/// By their lasting addresses.
std::set<Offset> hexesKnownIn(const Map& map) {
  std::set<Offset> known;
  forEachIn(existing(map.grid, CellSet(map.grid.bounds()) - hiddenHexesOf(map)),
            [&](Offset at) { known.insert({at.col + map.style.origin.col, at.row + map.style.origin.row}); });
  return known;
}

/// What a careless script would make of the file.
Map withoutAnySecrecy(Map map) {
  Markers markers = map.markers->toVector();
  for (Marker& marker : markers) setSecret(marker, false);
  map.markers = markers;
  Fields fields = *map.fields;
  for (Field& field : fields) {
    Regions regions = *field.regions;
    for (Region& region : regions) region.secret = false;
    std::tie(field.regions, field.secret, field.shown) = std::tuple(regions, false, true);
  }
  map.fields = fields;
  return withHidden(map, CellSet(map.grid.bounds()), false);
}

class RandomGameMaster {
 public:
  RandomGameMaster(Random& random, std::set<std::string>& done)
      : random_(random), done_(done), driver_(blankMap({1, 1}), {}, {}, {.randomSeed = std::ref(random)}) {
    startAgain();
  }

  void step() {
    if (!driver_.tab().dialogs.empty()) {
      answerDialog();
      return;
    }
    // The players watch for about a quarter of the time.
    if (between(random_, 0, playersWatch(driver_.tab().open) ? 7 : 25) == 0) flipWatching();
    switch (between(random_, 0, 19)) {
      case 0: run("undo"); break;
      case 1: run("redo"); break;
      case 2: copyAndPaste(); break;
      case 3: resize(); break;
      case 4: between(random_, 0, 1) == 0 ? merge() : reload(); break;
      case 5: select(driver_.tab().open, playersWatch(driver_.tab().open) ? CellSet() : someHexes()); break;
      case 6:
      case 7:
      case 8:
      case 9:
      case 10: useTool(); break;
      default: run(anyOf(editor_.actions).id);
    }
  }

 private:
  template <class Items>
  const Items::value_type& anyOf(const Items& items) {
    return items[between(random_, 0, static_cast<int>(items.size()) - 1)];
  }

  Offset anyHex() { return cellIn(random_, driver_.map().grid.bounds()); }
  CellSet someHexes() { return CellSet(around(rectOf(anyHex()), rectOf(anyHex()))); }

  void startAgain() {
    driver_.tab().open.players.mode = ViewMode::kEverything;
    while (!driver_.tab().dialogs.empty()) closeDialog(driver_.tab());
    replaceMap(driver_.tab(), mapWithCanaries(random_), {});
    driver_.tab().open.exports.onlySelection = true;
    driver_.saveAs(freshFile(".hexmap"));
    base_ = driver_.map();
    reached_ = {{0, base_}};
    townRevealed_ = false;
  }

  Path freshFile(const std::string& extension) {
    return driver_.folder / fmt::format("CANARY-{}{}", ++files_, extension);
  }

  /// Does one thing, and checks what the players know afterwards.
  void checked(const std::string& name, const std::function<void()>& act) {
    const Map before = driver_.tab().open.document.committed();
    const bool presented = driver_.tab().open.players.mode == ViewMode::kPresentation;
    act();
    finishJob(driver_.tab());
    done_.insert(name);
    // Opening another map resets this flag. That map has other secrets, so the test starts again.
    if (std::exchange(editor_.finished, false) || !driver_.tab().open.exports.onlySelection ||
        driver_.map().grid.bounds().area() > 2000) {
      startAgain();
      return;
    }
    try {
      checkHexes(name, before, presented);
      checkSecretThings();
    } catch (const std::logic_error& error) {
      throw std::logic_error(fmt::format("after \"{}\": {}", name, error.what()));
    }
  }

  void checkHexes(const std::string& name, const Map& before, bool presented) {
    const Map& after = driver_.tab().open.document.committed();
    const std::set<Offset> known = hexesKnownIn(after);
    if (!presented) onScreen_ = known;
    const auto [state, isNew] = reached_.try_emplace(driver_.tab().open.document.history().state(), after);
    if (std::ranges::count(kReveals, name) > 0) {
      onScreen_.insert(known.begin(), known.end());
      // Houses that have lost their secret place are kept by the fog alone, so a reveal may show them.
      forEachIn(hiddenHexesOf(before) - hiddenHexesOf(after),
                [&](Offset at) { townRevealed_ = townRevealed_ || after.grid.at(at).structure == kCanaryHeight; });
    } else if (isNew) {
      CLAIM(hiddenHexesOf(before).empty() || std::ranges::includes(hexesKnownIn(before), known));
    } else {
      // Undo and redo lead only to states that have passed this check.
      CLAIM(hexesKnownIn(state->second) == known);
    }
    CLAIM(std::ranges::includes(onScreen_, known));
  }

  void checkSecretThings() const {
    const Map seen = forPlayers(driver_.tab().open.document.committed());
    CLAIM(!bytesOf(seen).contains(kCanary));
    forEachIn(seen.grid.bounds(),
              [&](Offset at) { CLAIM(townRevealed_ || seen.grid.at(at).structure != kCanaryHeight); });
    if (!playersWatch(driver_.tab().open)) return;
    const DisplayedMap shown = displayedMapOf(driver_.tab());
    claimSameButForOrder(shown.map, seen);
    CLAIM(shown.withoutPreview == shown.map);
    CLAIM(shown.overlays.fields->empty() && shown.overlays.selection->empty() && !shown.overlays.underlay);
    CLAIM(shown.chosenMarkers.empty() && !shown.previewHeights && !shown.symmetryCentre);
    for (const ViewportMessage& message : shown.messages) CLAIM(!message.text.contains(kCanary));
    CLAIM(!(nameOf(driver_.tab().open) + driver_.tab().notice.text + driver_.promptText()).contains(kCanary));
    CLAIM(driver_.tab().dialogs.empty() || !driver_.promptText().empty());
  }

  void run(const std::string& id) {
    const Action& action = actionWithId(editor_.actions, id);
    if (interactive(driver_.tab()) && isEnabled(driver_.tab(), action))
      checked(id, [&] { runAction(driver_.tab(), action); });
  }

  void flipWatching() {
    if (driver_.tab().open.players.mode == ViewMode::kPresentation) run("view.present");
    run(playersWatch(driver_.tab().open) || between(random_, 0, 1) == 0 ? "view.players" : "view.present");
  }

  void gesture() {
    if (!interactive(driver_.tab())) return;
    driver_.tab().camera = framed({.top = true}, visibleMap(driver_.tab().open), editor_.viewport);
    const ModifierKeys keys{.shift = between(random_, 0, 4) == 0};
    const Offset from = anyHex();
    const Offset to = between(random_, 0, 1) == 0 ? from : anyHex();
    checked(fmt::format("tool.{}", activeTool(driver_.tab()).id), [&] { driver_.drag(from, to, keys); });
  }

  void useTool() {
    const Tool& tool = anyOf(editor_.environment.tools);
    run(fmt::format("tool.{}", tool.id));
    const Options options = randomOptions(tool.options, random_);
    for (const Option& option : tool.options) {
      if (option.kind() != OptionKind::kPair && option.kind() != OptionKind::kColour && !options.automatic(option.id))
        editor_.settings.tools.set(option, std::min(options.number(option), 6.0));
    }
    gesture();
  }

  void copyAndPaste() {
    if (playersWatch(driver_.tab().open)) return;
    select(driver_.tab().open, someHexes());
    run(between(random_, 0, 3) == 0 ? "cut" : "copy");
    run("select.none");
    run("paste");
    if (between(random_, 0, 1) == 0) run(anyOf(std::array{"paste.turn-right", "paste.flip-east-west"}));
    gesture();
  }

  void resize() {
    run("map.resize");
    if (driver_.tab().dialogs.empty()) return;
    for (const char* side : {"north", "south", "east", "west"})
      setById(topDialog<EditForm>(driver_.tab()).options, side, between(random_, -2, 3));
    acceptForm();
  }

  /// The other person has grown the map with an older hexmap, which left the new hexes open, and has renamed a secret.
  void merge() {
    run("review.merge");
    if (driver_.tab().dialogs.empty()) return;
    const CellRect old = base_.grid.bounds();
    Map theirs = reframe(base_, {{}, {old.end.col + 2, old.end.row}}).value();
    theirs = withHidden(theirs, CellSet(theirs.grid.bounds()) - CellSet(old), false);
    Markers markers = theirs.markers->toVector();
    markers[1].name = "CANARY traitor";
    theirs.markers = markers;
    driver_.chooseFile(writeText(freshFile(".hexmap"), bytesOf(base_)));
    checked("merge", [&] { driver_.chooseFile(writeText(freshFile(".hexmap"), bytesOf(theirs))); });
  }

  void reload() {
    // Each text is longer than the last, so that the change is noticed however coarse the disk's clock is.
    writeText(driver_.tab().open.file.origin.path,
              bytesOf(withoutAnySecrecy(driver_.map())) + std::string(++files_, ' '));
    driver_.tab().open.file.nextCheck = 0;
    checked("notice the file", [&] { tick(editor_, editor_.now); });
  }

  void acceptForm() {
    checked("accept a form", [&] {
      previewForm(driver_.tab());
      applyForm(driver_.tab());
    });
  }

  void answerDialog() {
    const Dialog& dialog = driver_.tab().dialogs.back();
    if (const auto* prompt = dialog.as<MessageDialog>()) {
      const std::string label = anyOf(prompt->choices).label;
      // That answer unticks Secret, which would leave no canaries to look for.
      if (label == "Reveal them") {
        closeDialog(driver_.tab());
      } else {
        checked(label, [&] { driver_.answer(label); });
      }
    } else if (const auto* browser = dialog.as<FileBrowser>()) {
      const Path file = freshFile(browser->extensions.front());
      if (!browser->saving) writeText(file, bytesOf(base_));
      checked("choose a file", [&] { driver_.chooseFile(file); });
    } else {
      if (auto* form = dialog.as<EditForm>(); form != nullptr && form->options.find("north") == nullptr)
        form->options = randomOptions(form->options.rows(), random_);
      acceptForm();
    }
  }

  Random& random_;
  std::set<std::string>& done_;
  Driver driver_;
  Editor& editor_ = driver_.editor;
  Map base_;
  std::map<HistoryStateId, Map> reached_;
  std::set<Offset> onScreen_;  ///< The hexes that the players have seen during this presentation.
  bool townRevealed_ = false;
  int files_ = 0;
};

TEST(Secrecy, NothingButARevealLetsThePlayersKnowMore) {
  std::set<std::string> done;
  forRandomCases(60, [&](Random& random) {
    RandomGameMaster master(random, done);
    for (int step = 0; step < 150; ++step) master.step();
  });
  const Driver d(blankMap({1, 1}));
  for (const Action& action : d.editor.actions) {
    // The others need a state that random work may never reach, such as a traced picture.
    if (!action.enabled) EXPECT_TRUE(done.contains(action.id)) << action.id;
  }
  for (const std::string name : {"undo", "redo", "tool.paste", "merge", "Reload", "accept a form"})
    EXPECT_TRUE(done.contains(name)) << name;
}

}  // namespace
}  // namespace hexmap::test
