#include "editor/tab.h"

#include "editor/editor.h"
#include "editor/tools/shared_options.h"

namespace hexmap {
namespace {

/// Each document has a random seed of its own, so that two people who edit one map never give out the same uid.
/// If this function is inlined, GCC 12 wrongly reports that a member of the result is uninitialised.
[[gnu::noinline]] OpenMap openMapOf(Map map, MapSourceFile origin) {
  return {Document(std::move(map), (std::uint64_t{randomNumber()} << 32U) | randomNumber()), {std::move(origin)}};
}

}  // namespace

Tab::Tab(Editor& owner, Map map, MapSourceFile origin)
    : editor(owner),
      open(openMapOf(std::move(map), std::move(origin))),
      camera(framed({}, open.document.map(), owner.viewport)),
      autosave(owner.recoveryCopies.add(owner.environment.recoveryFolders, owner.environment.disk),
               owner.environment.wake) {}

void replaceMap(Tab& tab, Map map, MapSourceFile origin) {
  const ViewMode mode = tab.editor.environment.viewer ? ViewMode::kPresentation : tab.open.players.mode;
  tab.use = {};
  tab.open = openMapOf(std::move(map), std::move(origin));
  tab.open.players.mode = mode;
  tab.camera = framed({}, visibleMap(tab.open), tab.editor.viewport);
  tab.editor.showHint = false;
  if (isActive(tab)) tab.editor.settings.tools.set(kSymmetryOption, SymmetryKind::kNone);
}

bool mustKeepQuiet(const Tab& tab) { return playersWatch(tab.open) && !tab.editor.environment.viewer; }

void noteUnsavedWork(Tab& tab, std::optional<RecoveryFolderLock> recoveredFrom) {
  if (tab.editor.finished) return;
  // The crash recovery copy includes a brush stroke or typing that is in progress, but not a dialog's preview.
  const Document& document = tab.open.document;
  const Map& map = tab.use.gesture || !tab.open.controlEdit.label.empty() ? document.map() : document.committed();
  const bool unsaved = document.modified() || map != document.committed();
  // In the players' view, a recovery copy is kept even if all is saved. After a crash, it tells the next run that
  // players may be looking at the screen.
  const bool watched = mustKeepQuiet(tab);
  tab.autosave.follow(
      unsaved || watched ? std::optional(UnsavedWork{map, tab.open.file.origin, watched}) : std::nullopt,
      tab.editor.now, std::move(recoveredFrom));
}

void notify(Tab& tab, std::string text) {
  if (mustKeepQuiet(tab)) {
    tab.held.notice = std::move(text);
  } else {
    notifyAnyone(tab, std::move(text));
  }
}

void notifyAnyone(Tab& tab, std::string text) {
  const double seconds = 2.5 + (static_cast<double>(text.size()) / 25);
  tab.notice = {std::move(text), tab.editor.now + seconds};
}

const Tool& chosenTool(const Tab& tab) {
  const Tools& tools = tab.editor.environment.tools;
  const auto found = std::ranges::find(tools, tab.editor.settings.tool, &Tool::id);
  return found == tools.end() ? tools.front() : *found;
}

ReadOnlyToolContext toolView(const Tab& tab) { return {tab.open, tab.editor.settings.tools, tab.editor.clipboard}; }

View viewOf(const Tab& tab) { return viewOf(tab.camera, visibleMap(tab.open), tab.editor.viewport); }

}  // namespace hexmap
