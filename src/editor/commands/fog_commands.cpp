#include "editor/commands/fog_commands.h"

#include "editor/commands/edit_commands.h"
#include "map/players/players.h"

namespace hexmap {

void hideAll(Editor& editor, bool hidden) {
  runEdit(editor, {hidden ? "Hide" : "Reveal", [hidden](Map map, const Progress&) {
                     map.fog = Fog(FieldCells(map.grid.shape(), hidden ? 1 : 0));
                     return map;
                   }});
}

void hideSelection(Editor& editor, bool hidden) {
  runEdit(editor,
          {hidden ? "Hide" : "Reveal", [hidden, cells = selectionOf(editor.open)](Map map, const Progress& progress) {
             map.fog = setHidden(map.fog, map.grid.shape(), *cells, hidden, progress);
             return map;
           }});
}

void setShowing(Editor& editor, Showing showing) {
  OpenMap& open = editor.open;
  const bool watched = playersWatch(open);
  if (const Result<> readable = checkFogIsReadable(open.document.map()); !readable && !watched) {
    openDialog(editor, Prompt{"Check this file", readable.error()});
    return;
  }
  open.showing = showing;
  // The game master may have tried things out in the players' view before the table could see it.
  if (!watched || showing == Showing::kPresentation)
    open.shown = {open.document.history().lastState(), {open.document.history().state()}};
  if (showing == Showing::kPresentation) notifyAnyone(editor, "Escape ends the presentation");
  if (watched == playersWatch(open)) return;

  open.playersMap = {};
  open.selection = {};
  chooseMarker(open, {});
  chooseTool(editor, playersWatch(open) && !chosenTool(editor).forPlayers ? "ruler" : chosenTool(editor).id);
  editor.use = {};
  if (showing != Showing::kPresentation) editor.notice = {};
  editor.user.showHint = false;
  editor.user.camera = refocused(editor.user.camera, visibleMap(open), editor.user.viewport);
  if (playersWatch(open)) return;

  HeldMessages held = std::exchange(editor.held, {});
  if (!held.notice.empty()) notify(editor, std::move(held.notice));
  for (Dialog& dialog : held.dialogs) openDialog(editor, std::move(dialog));
}

}  // namespace hexmap
