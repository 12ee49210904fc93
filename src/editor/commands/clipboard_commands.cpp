#include "editor/commands/clipboard_commands.h"

#include "editor/tools/shared_options.h"
#include "editor/tools/tool_table.h"
#include "exchange/native.h"
#include "format/hexmap_format.h"

namespace hexmap {
namespace {

/// Through a file, since the system's clipboard is lost when its window closes, and fails for large texts. Returns
/// whether it did.
bool share(const Clip& clip, const Path& file, const Progress& progress) {
  constexpr int kMostCells = 1024 * 1024;
  if (file.empty() || clip.bounds.area() > kMostCells || !makeFolder(file.parent_path())) return false;
  // The map may be private.
  makePrivate(file.parent_path());
  const Result<Map> map = mapOfClip(clip);
  return map && writeFileSafely(file, [&](const Sink& sink) { writeHexmap(*map, sink, progress); },
                                {.sync = [](std::FILE*) { return true; }});
}

void copyThen(Editor& editor, const Continuation& then) {
  runJob(editor, "Copying",
         [then, map = editor.open.document.committed(), cells = selectionOf(editor.open),
          file = editor.environment.clipboardFile](const Progress& progress) -> Continuation {
           auto clip = std::make_shared<const Clip>(copyCells(map, *cells));
           const bool shared = share(*clip, file, progress);
           return [then, clip, shared, stamp = stampOf(file)](Editor& done) {
             done.user.clipboard = {clip};
             done.user.sharedClipboard = stamp;
             notify(done,
                    fmt::format("{} {} hexes. Paste puts them down, here or in another {}", then ? "Cut" : "Copied",
                                clip->cells.size(), shared ? "map or window" : "map in this window"));
             if (then) then(done);
           };
         });
}

void clearAs(Editor& editor, const std::string& label) {
  runEdit(editor, {label, [cells = selectionOf(editor.open)](const Map& map, const Progress& progress) {
                     return clearCells(map, *cells, progress);
                   }});
}

void takeUpPasteTool(Editor& editor, Placement::Mode mode) {
  editor.user.settings.tools.set(kPasteOption, mode);
  // Left in place, it would mask the tools to where the cells came from.
  editor.open.selection = {};
  editor.use.interlude = pasteTool();
}

bool anotherHasCopied(const Editor& editor) {
  const std::optional<FileStamp> stamp = stampOf(editor.environment.clipboardFile);
  return stamp && stamp != editor.user.sharedClipboard;
}

}  // namespace

void copySelection(Editor& editor) { copyThen(editor, {}); }

void cutSelection(Editor& editor) {
  copyThen(editor, [](Editor& done) { clearAs(done, "Cut"); });
}

void clearSelection(Editor& editor) { clearAs(editor, "Clear"); }

bool canPaste(const Editor& editor) { return editor.user.clipboard.clip || anotherHasCopied(editor); }

void beginPasting(Editor& editor) {
  if (!anotherHasCopied(editor)) {
    takeUpPasteTool(editor, Placement::Mode::kExact);
    return;
  }
  runJob(editor, "Pasting", [file = editor.environment.clipboardFile](const Progress& progress) -> Continuation {
    const std::optional<FileStamp> stamp = stampOf(file);
    return [stamp, loaded = loadMap({nativeFormat()}, file, {}, progress)](Editor& done) {
      done.user.sharedClipboard = stamp;
      loaded ? beginStamping(done, loaded->map, Placement::Mode::kExact) : notify(done, loaded.error());
    };
  });
}

void beginStamping(Editor& editor, const Map& stamp, std::optional<Placement::Mode> mode) {
  const HexCell used = stamp.grid.extent().layers();
  const bool built = used.buildings + used.walls + used.landmark > 0;
  editor.user.clipboard = {std::make_shared<const Clip>(clipOfMap(stamp))};
  takeUpPasteTool(editor, mode.value_or(built ? Placement::Mode::kThings : Placement::Mode::kOnGround));
}

void transformPaste(Editor& editor, HexTransform transform) {
  editor.user.clipboard.transform = combined(editor.user.clipboard.transform, transform);
}

}  // namespace hexmap
