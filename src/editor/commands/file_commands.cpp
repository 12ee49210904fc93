#include "editor/commands/file_commands.h"

#include <fmt/format.h>

#include "edit/secret_keeping.h"
#include "editor/dialogs/file_browser.h"
#include "editor/dialogs/import_heightmap.h"
#include "editor/input/input.h"
#include "editor/job.h"
#include "exchange/native.h"
#include "format/hexmap_format.h"
#include "map/members/contents.h"
#include "team/alignment.h"

namespace hexmap {
namespace {

/// The map now has its art beside it, at every point of its history, so that no undo leads back into the archive.
void adoptUnpackedArt(OpenMap& open, const UnpackedArt& art) {
  if (art.copies.empty()) return;
  open.document.changeEveryState([&](Map& map) { map = art.appliedTo(map); });
  if (const auto copy = art.copies.find(open.underlay.file); copy != art.copies.end())
    open.underlay.file = copy->second.generic_string();
}

/// Once the file has been written.
void announceSave(Editor& editor, const Path& path) {
  const Result<std::string> line =
      editor.environment.handOver ? editor.environment.handOver({path}) : "Saved " + path.filename().string();
  if (!line) {
    openDialog(editor, Prompt{"The map was not saved", line.error()});
  } else {
    notifyAnyone(editor, playersWatch(editor.open) ? "Saved" : *line);
  }
}

void writeTo(Editor& editor, const Path& path, const Continuation& then) {
  std::vector<Path> usable = filesNamedBy(editor.open.document.committed());
  std::erase_if(usable, [&](const Path& file) { return !mayUseFile(editor.open, file); });
  const auto work = [=, map = editor.open.document.committed(), state = editor.open.document.history().state(),
                     disk = editor.environment.disk](const Progress& progress) -> Continuation {
    const UnpackedArt art =
        unpackArt(map, path, [&](const Path& file) { return std::ranges::count(usable, file) > 0; });
    const Result<std::string> written =
        saveMap(nativeFormat(), {.map = art.appliedTo(map), .disk = disk, .mayCopy = [](const Path&) { return false; }},
                path, progress);
    if (!written) return opening(Prompt{"The map was not saved", written.error()});
    return [=, stamp = stampOf(path)](Editor& done) {
      done.open.origin = {path, true, stamp, done.open.origin.source};
      done.open.agreedFiles.insert(usable.begin(), usable.end());
      adoptUnpackedArt(done.open, art);
      done.open.document.setSaved(state);
      noteUnsavedWork(done);
      addRecent(done.user.settings, path);
      announceSave(done, path);
      if (!art.problems.empty())
        openDialog(done, Prompt{"Some art is not with the map", fmt::format("{}", fmt::join(art.problems, "\n"))});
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

/// Makes an undo step, so that answering too quickly loses nothing.
void takeFromDisk(Editor& editor, const std::string& label, const Map& map) {
  editor.open.document.replace(label, map);
  editor.open.document.setSaved(editor.open.document.history().state());
}

/// Takes the other program's changes, but for those that would show the players more.
void reloadKeepingSecrets(Editor& editor, const Loaded& loaded, const Origin& origin) {
  const auto work = [own = editor.open.document.committed(), onDisk = loaded.map,
                     stamp = origin.stamp](const Progress& progress) -> Continuation {
    const Map kept = hasSecrets(own) ? withSecretsKept(own, onDisk, alignmentOf(onDisk, own, progress).frame) : onDisk;
    return [=](Editor& done) {
      takeFromDisk(done, "Reload", kept);
      done.open.origin.stamp = stamp;
      if (kept == onDisk) return;
      done.open.document.setSaved(std::nullopt);
      openDialog(done, Prompt{"The file shows the players more",
                              "Some hexes, places, fields or regions that you withhold from the players are open to "
                              "them in the file. The map has been reloaded with those still withheld.",
                              {{"Keep them withheld"},
                               {"Reveal them", [onDisk](Editor& asked) { takeFromDisk(asked, "Reveal", onDisk); }}}});
    };
  };
  runJob(editor, "Reloading", work);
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
                    {{"Save", [then](Editor& asked) { save(asked, then); }}, {"Discard changes", then}, {"Cancel"}},
                    true});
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
    notifyAnyone(editor, "Leave the players' view before opening another map");
  } else if (isHeightFile(path)) {
    askToImportHeights(editor, path);
  } else {
    confirmDiscard(editor, [path](Editor& asked) { loadPath(asked, path); });
  }
}

void loadPath(Editor& editor, const Path& path, const std::optional<Options>& options, const Continuation& onFailure,
              const std::function<Map(Map)>& finish) {
  const Path whole = wholePath(path);
  readThen(
      editor, whole, options,
      [whole, finish](Editor& done, const Loaded& loaded, const Origin& origin) {
        replaceMap(done, finish ? finish(loaded.map) : loaded.map, origin);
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
  } else if (changedOnDisk(editor.open.origin) && playersWatch(editor.open)) {
    notifyAnyone(editor, "Another program has changed the file. Leave the players' view to save");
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
  const auto reload = [](Editor& asked) { readThen(asked, asked.open.origin.path, {}, reloadKeepingSecrets); };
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
