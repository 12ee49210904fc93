#include "editor/commands/clipboard_commands.h"

#include "editor/tools/shared_options.h"
#include "editor/tools/tool_table.h"
#include "exchange/native.h"
#include "format/hexmap_format.h"

namespace hexmap {
namespace {

/// Writes the copied hexes to a file for other hexmap windows, and returns whether it did. The system's clipboard is
/// not used, because it is lost when its window closes and fails for large texts.
bool share(const CopiedCells& clip, const Path& file, const Progress& progress) {
  constexpr int kMostCells = 1024 * 1024;
  if (file.empty() || clip.bounds.area() > kMostCells || !makeFolder(file.parent_path())) return false;
  // Other users of this computer must not be able to read the copied hexes.
  makePrivate(file.parent_path());
  const Result<Map> map = mapOfClip(clip);
  return map && writeFileSafely(file, [&](const ByteSink& sink) { writeHexmap(*map, sink, progress); },
                                {.sync = [](std::FILE*) { return true; }});
}

void copyThen(Tab& tab, const TabCallback& then) {
  runJob(tab, "Copying",
         [then, map = tab.open.document.committed(), cells = selectionOf(tab.open),
          file = tab.editor.environment.clipboardFile](const Progress& progress) -> TabCallback {
           auto clip = std::make_shared<const CopiedCells>(copyCells(map, *cells));
           const bool shared = share(*clip, file, progress);
           return [then, clip, shared, stamp = stampOf(file)](Tab& done) {
             done.editor.clipboard = {clip};
             done.editor.sharedClipboard = stamp;
             notify(done,
                    fmt::format("{} {} hexes. Paste puts them down, here or in another {}", then ? "Cut" : "Copied",
                                clip->cells.size(), shared ? "map or window" : "map in this window"));
             if (then) then(done);
           };
         });
}

void clearAs(Tab& tab, const std::string& label) {
  runEdit(tab, {label, [cells = selectionOf(tab.open)](const Map& map, const Progress& progress) {
                  return clearCells(map, *cells, progress);
                }});
}

void takeUpPasteTool(Tab& tab, PastePlacement::PasteMode mode) {
  tab.editor.settings.tools.set(kPasteOption, mode);
  // Pasting clears the selection, because tools work only inside a selection, which still covers the copied hexes.
  tab.open.selection = {};
  tab.use.temporaryTool = pasteTool();
}

bool anotherHasCopied(const Tab& tab) {
  const std::optional<FileTimeAndSize> stamp = stampOf(tab.editor.environment.clipboardFile);
  return stamp && stamp != tab.editor.sharedClipboard;
}

}  // namespace

void copySelection(Tab& tab) { copyThen(tab, {}); }

void cutSelection(Tab& tab) {
  copyThen(tab, [](Tab& done) { clearAs(done, "Cut"); });
}

void clearSelection(Tab& tab) { clearAs(tab, "Clear"); }

bool canPaste(const Tab& tab) { return tab.editor.clipboard.clip || anotherHasCopied(tab); }

void beginPasting(Tab& tab) {
  if (!anotherHasCopied(tab)) {
    takeUpPasteTool(tab, PastePlacement::PasteMode::kExact);
    return;
  }
  runJob(tab, "Pasting", [file = tab.editor.environment.clipboardFile](const Progress& progress) -> TabCallback {
    const std::optional<FileTimeAndSize> stamp = stampOf(file);
    return [stamp, loaded = loadMap({nativeFormat()}, file, {}, progress)](Tab& done) {
      done.editor.sharedClipboard = stamp;
      loaded ? beginStamping(done, loaded->map, PastePlacement::PasteMode::kExact) : notify(done, loaded.error());
    };
  });
}

void beginStamping(Tab& tab, const Map& stamp, std::optional<PastePlacement::PasteMode> mode) {
  const HexCell used = stamp.grid.extent().layers();
  const bool built = used.buildings + used.walls + used.landmark > 0;
  tab.editor.clipboard = {std::make_shared<const CopiedCells>(clipOfMap(stamp))};
  takeUpPasteTool(tab,
                  mode.value_or(built ? PastePlacement::PasteMode::kThings : PastePlacement::PasteMode::kOnGround));
}

void transformPaste(Tab& tab, HexTransform transform) {
  tab.editor.clipboard.transform = combined(tab.editor.clipboard.transform, transform);
}

}  // namespace hexmap
