#include "editor/commands/file_commands.h"

#include <fmt/format.h>

#include "editor/dialogs/file_browser.h"
#include "editor/dialogs/import_heightmap.h"
#include "editor/input/input.h"
#include "editor/job.h"
#include "exchange/native.h"
#include "format/hexmap_format.h"

namespace hexmap {
namespace {

void writeTo(Editor& editor, const Path& path, const Continuation& then) {
  const auto work = [=, map = editor.open.document.committed(), state = editor.open.document.history().state(),
                     disk = editor.environment.disk](const Progress& progress) -> Continuation {
    const Result<std::string> written = saveMap(nativeFormat(), {.map = map, .disk = disk}, path, progress);
    if (!written) return opening(Prompt{"The map was not saved", written.error()});
    return [=, stamp = stampOf(path)](Editor& done) {
      done.open.origin = {path, true, stamp, done.open.origin.source};
      done.open.document.setSaved(state);
      noteUnsavedWork(done);
      addRecent(done.user.settings, path);
      notify(done, "Saved " + nameOf(done.open));
      if (then) then(done);
    };
  };
  runJob(editor, "Saving", work, Writes::kSave);
}

bool changedOnDisk(const Origin& origin) {
  const std::optional<FileStamp> stamp = origin.owned ? stampOf(origin.path) : std::nullopt;
  return stamp && stamp != origin.stamp;
}

/// A job that reads a file, and hands the map to `adopt` if that worked.
void readThen(Editor& editor, const Path& path, const std::optional<Options>& options,
              const std::function<void(Editor&, const Loaded&, const Origin&)>& adopt,
              const Continuation& onFailure = {}) {
  runJob(editor, "Opening", [=, formats = editor.environment.formats](const Progress& progress) -> Continuation {
    // Stamped first, so that a change during the read is noticed afterwards.
    const Origin origin = extensionOf(path) == kNativeExtension
                              ? Origin{path, true, stampOf(path)}
                              : Origin{.path = Path(path).replace_extension(""), .source = path};
    const Result<Loaded> loaded = loadMap(formats, path, options, progress);
    if (!loaded) {
      return [=](Editor& done) {
        if (onFailure) onFailure(done);
        openDialog(done, Prompt{"The file was not opened", loaded.error()});
      };
    }
    return [=](Editor& done) { adopt(done, *loaded, origin); };
  });
}

}  // namespace

void confirmDiscard(Editor& editor, const Continuation& then) {
  commitStagedEdit(editor.open);
  if (!editor.open.document.modified()) {
    then(editor);
    return;
  }
  openDialog(editor,
             Prompt{"Save changes?",
                    fmt::format("{} has changes that are not saved.", nameOf(editor.open)),
                    {{"Save", [then](Editor& asked) { save(asked, then); }}, {"Discard changes", then}, {"Cancel"}}});
}

void browseToOpen(Editor& editor) {
  browse(editor, {.title = "Open", .extensions = readableExtensions(editor.environment.formats), .onChosen = openPath});
}

void browseToImportHeightmap(Editor& editor) {
  browse(editor,
         {.title = "Import heightmap", .extensions = readableExtensions(heightmapFormats()), .onChosen = openPath});
}

void openPath(Editor& editor, const Path& path) {
  if (playersWatch(editor.open)) {
    notify(editor, "Leave the players' view before opening another map");
  } else if (isHeightFile(path)) {
    askToImportHeights(editor, path);
  } else {
    confirmDiscard(editor, [path](Editor& asked) { loadPath(asked, path); });
  }
}

void loadPath(Editor& editor, const Path& path, const std::optional<Options>& options, const Continuation& onFailure) {
  const Path whole = wholePath(path);
  readThen(
      editor, whole, options,
      [whole](Editor& done, const Loaded& loaded, const Origin& origin) {
        replaceMap(done, loaded.map, origin);
        if (!origin.owned) done.open.document.setSaved(std::nullopt);
        addRecent(done.user.settings, whole);
        if (loaded.warnings.empty()) return;
        openDialog(done, Prompt{origin.owned ? "Check this file" : "Imported with changes",
                                fmt::format("{}", fmt::join(loaded.warnings, "\n"))});
      },
      onFailure);
}

void save(Editor& editor, const Continuation& then) {
  if (!editor.open.origin.owned) {
    saveAs(editor, then);
  } else if (changedOnDisk(editor.open.origin)) {
    openDialog(editor, Prompt{"The file has changed",
                              fmt::format("Another program has changed {}. Saving over it would lose that change.",
                                          nameOf(editor.open)),
                              {{"Save as...", [then](Editor& asked) { saveAs(asked, then); }},
                               {"Overwrite", [then](Editor& asked) { writeTo(asked, asked.open.origin.path, then); }},
                               {"Cancel"}}});
  } else {
    writeTo(editor, editor.open.origin.path, then);
  }
}

void saveAs(Editor& editor, const Continuation& then) {
  browse(editor, {.title = "Save as",
                  .saving = true,
                  .extensions = {std::string(kNativeExtension)},
                  .onChosen = [then](Editor& asked, const Path& path) { writeTo(asked, path, then); },
                  .name = editor.open.origin.owned ? nameOf(editor.open)
                                                   : nameOf(editor.open) + std::string(kNativeExtension)});
}

bool offerReload(Editor& editor) {
  const FileStamp stamp = stampOf(editor.open.origin.path).value_or(FileStamp{});
  if (!editor.open.origin.owned || stamp == editor.open.origin.stamp || stamp == editor.open.declinedReload)
    return false;
  editor.open.declinedReload = stamp;
  const bool unsaved = editor.open.document.modified();
  // Until a reload has worked, the map in the editor may be the only whole copy.
  editor.open.document.setSaved(std::nullopt);
  if (stamp == FileStamp{}) {
    notify(editor, fmt::format("{} is no longer on the disk. Save to keep it", nameOf(editor.open)));
    return true;
  }
  // As an undo step, so that answering too quickly loses nothing.
  const auto reload = [](Editor& asked) {
    readThen(asked, asked.open.origin.path, {}, [](Editor& done, const Loaded& loaded, const Origin& origin) {
      done.open.document.apply("Reload", loaded.map);
      done.open.document.setSaved(done.open.document.history().state());
      done.open.origin.stamp = origin.stamp;
    });
  };

  const std::string news = fmt::format("Another program has changed {}", nameOf(editor.open));
  openDialog(editor, unsaved ? Prompt{"The file has changed",
                                      news + ", and you have changes here that are not saved.",
                                      {{"Keep mine"}, {"Discard mine and reload", reload}}}
                             : Prompt{"The file has changed",
                                      news + ". If you reload it, Undo brings back the map as it is now.",
                                      {{"Reload", reload}, {"Keep mine"}}});
  return true;
}

void quit(Editor& editor) {
  releaseAll(editor);
  if (editor.job) {
    editor.job->quitAfter = true;
    if (!editor.job->saves) editor.job->task->cancel();
    return;
  }
  while (!editor.dialogs.empty()) closeDialog(editor);
  confirmDiscard(editor, [](Editor& asked) {
    asked.autosave.follow(std::nullopt, asked.now);
    asked.finished = true;
  });
}

Result<Path> terminate(Editor& editor) {
  // Once before the job ends, in case the patience of whoever asked runs out, and once for what the job did.
  noteUnsavedWork(editor);
  std::ignore = editor.autosave.copy()->write();
  if (editor.job && editor.job->saves) {
    editor.job->task->await();
    collectJob(editor);
  }
  editor.job.reset();
  noteUnsavedWork(editor);
  editor.finished = true;
  return editor.autosave.copy()->write();
}

}  // namespace hexmap
