#include "editor/commands/players_commands.h"

#include "editor/commands/tool_commands.h"

namespace hexmap {

void setViewMode(Tab& tab, ViewMode mode) {
  OpenMap& open = tab.open;
  const bool watched = playersWatch(open);
  if (const Result<> readable = checkFogIsReadable(open.document.map()); !readable && !watched) {
    openDialog(tab, MessageDialog{"Check this file", readable.error()});
    return;
  }
  open.players.mode = mode;
  // Starting a presentation resets the record of which undo states the players have seen, because the game master may
  // have tried things out in the players' view before the players could see the screen.
  if (!watched || mode == ViewMode::kPresentation)
    open.players.seen = {open.document.history().lastState(), {open.document.history().state()}};
  if (mode == ViewMode::kPresentation) notifyAnyone(tab, "Escape ends the presentation");
  if (watched == playersWatch(open)) return;

  open.players.mapCache = {};
  open.selection = {};
  chooseMarker(open, {});
  chooseToolForViewMode(tab);
  tab.use = {};
  if (mode != ViewMode::kPresentation) tab.notice = {};
  tab.editor.showHint = false;
  tab.camera = refocused(tab.camera, visibleMap(open), tab.editor.viewport);
  if (playersWatch(open)) return;

  PostponedMessages held = std::exchange(tab.held, {});
  if (!held.notice.empty()) notify(tab, std::move(held.notice));
  for (Dialog& dialog : held.dialogs) openDialog(tab, std::move(dialog));
}

void chooseToolForViewMode(Tab& tab) {
  chooseTool(tab, playersWatch(tab.open) && !chosenTool(tab).forPlayers ? "ruler" : chosenTool(tab).id);
}

}  // namespace hexmap
