#include "editor/file_commands.h"

#include "editor/dialog_commands.h"
#include "editor/input.h"
#include "editor/job.h"
#include "io/height_note.h"
#include "io/hexmap_format.h"
#include "io/native.h"

namespace hexmap {
namespace {

Continuation showing(const std::string& title, const std::string& text) {
  return [=](Editor& editor) { editor.dialogs.emplace_back(Prompt{title, text}); };
}

Path startFolder(const Editor& editor) {
  std::error_code ignored;
  if (editor.origin.path.has_parent_path()) return editor.origin.path.parent_path();
  const bool hasRecent =
      !editor.settings.recent.empty() && std::filesystem::exists(editor.settings.recent.front(), ignored);
  return hasRecent ? editor.settings.recent.front().parent_path() : std::filesystem::current_path(ignored);
}

void writeTo(Editor& editor, const Path& path, const Continuation& then) {
  const auto work = [=, map = editor.document.committed(), state = editor.document.history().state(),
                     disk = editor.environment.disk](const Progress& progress) -> Continuation {
    const Result<std::string> written = saveMap(nativeFormat(), {.map = map, .disk = disk}, path, progress);
    if (!written) return showing("The map was not saved", written.error());
    return [=, stamp = stampOf(path)](Editor& done) {
      done.origin = {path, true, stamp, done.origin.source};
      done.document.setSaved(state);
      noteUnsavedWork(done);
      addRecent(done.settings, path);
      notify(done, "Saved " + documentName(done));
      if (then) then(done);
    };
  };
  runJob(editor, "Saving", work);
  if (editor.job && editor.job->title == "Saving") editor.job->saves = true;
}

bool changedOnDisk(const Origin& origin) {
  const std::optional<FileStamp> stamp = origin.owned ? stampOf(origin.path) : std::nullopt;
  return stamp && stamp != origin.stamp;
}

std::string ageOf(const RecoverySlot& slot) {
  using std::chrono::duration_cast;
  const auto age = std::filesystem::file_time_type::clock::now() - slot.lastWritten();
  const std::int64_t minutes = duration_cast<std::chrono::minutes>(age).count();
  if (minutes < 2) return "a moment ago";
  if (minutes < 120) return fmt::format("{} minutes ago", minutes);
  return minutes / 60 < 48 ? fmt::format("{} hours ago", minutes / 60) : fmt::format("{} days ago", minutes / 60 / 24);
}

/// A job that reads a file, and hands the map to `adopt` if that worked.
void readThen(Editor& editor, const Path& path, const std::optional<Options>& options,
              const std::function<void(Editor&, const Loaded&, const Origin&)>& adopt,
              const Continuation& onFailure = {}) {
  runJob(editor, "Opening", [=, formats = editor.environment.formats](const Progress& progress) -> Continuation {
    // Stamped first, so that a change during the read is noticed afterwards.
    const Origin origin = extensionOf(path) == kNativeExtension
                              ? Origin{path, true, stampOf(path)}
                              : Origin{.path = Path(path).replace_extension(), .source = path};
    const Result<Loaded> loaded = loadMap(formats, path, options, progress);
    if (!loaded) {
      return [=](Editor& done) {
        if (onFailure) onFailure(done);
        showing("The file was not opened", loaded.error())(done);
      };
    }
    report(progress, 1, 1);
    return [=](Editor& done) { adopt(done, *loaded, origin); };
  });
}

}  // namespace

std::string documentName(const Editor& editor) { return editor.origin.path.filename().string(); }

void confirmDiscard(Editor& editor, const Continuation& then) {
  commitStagedEdit(editor);
  if (!editor.document.modified()) {
    then(editor);
    return;
  }
  editor.dialogs.emplace_back(
      Prompt{"Save changes?",
             fmt::format("{} has changes that are not saved.", documentName(editor)),
             {{"Save", [then](Editor& asked) { save(asked, then); }}, {"Discard changes", then}, {"Cancel"}}});
}

void browse(Editor& editor, FileBrowser browser) {
  browser.source = editor.origin.source;
  enterFolder(browser, startFolder(editor));
  editor.dialogs.emplace_back(std::move(browser));
}

void browseToOpen(Editor& editor) {
  browse(editor, {.title = "Open", .extensions = readableExtensions(editor.environment.formats), .onChosen = openPath});
}

void browseToImportHeightmap(Editor& editor) {
  browse(editor, {.title = "Import heightmap", .extensions = {".png"}, .onChosen = openPath});
}

void openPath(Editor& editor, const Path& path) {
  const Result<PngHeader> picture =
      extensionOf(path) == ".png" ? readPngHeader(readFile(path, kPngHeaderBytes).value_or("")) : failure("no picture");
  if (picture) {
    const Options options(heightmapFormat().readOptions);
    editor.dialogs.emplace_back(
        HeightmapForm{path, picture->size, planHeightmap(*picture, options), options, !heightNoteOf(*picture)});
  } else {
    confirmDiscard(editor, [path](Editor& asked) { loadPath(asked, path); });
  }
}

void importHeightmap(Editor& editor, const HeightmapForm& form) {
  const auto [shape, levels] = form.plan;
  Options options = form.options;
  options.parse("size", fmt::format("{}x{}", shape.width, shape.height)).value();
  options.parse("levels", fmt::format("{}:{}", levels.low, levels.high)).value();
  options.parse("orientation", nameOf(shape.layout.orientation)).value();
  options.parse("stagger", nameOf(shape.layout.stagger)).value();
  // The form comes back under the message, which may well ask for one of its options.
  confirmDiscard(editor, [=](Editor& asked) {
    loadPath(asked, form.path, options, [form](Editor& failed) { failed.dialogs.emplace_back(form); });
  });
}

void loadPath(Editor& editor, const Path& path, const std::optional<Options>& options, const Continuation& onFailure) {
  std::error_code ignored;
  const Path whole = std::filesystem::absolute(path, ignored);
  readThen(
      editor, whole, options,
      [whole](Editor& done, const Loaded& loaded, const Origin& origin) {
        replaceDocument(done, loaded.map, origin);
        if (!origin.owned) done.document.setSaved(std::nullopt);
        addRecent(done.settings, whole);
        std::string warnings;
        for (const std::string& warning : loaded.warnings) warnings += (warnings.empty() ? "" : "\n") + warning;
        if (!warnings.empty()) showing(origin.owned ? "Check this file" : "Imported with changes", warnings)(done);
      },
      onFailure);
}

void save(Editor& editor, const Continuation& then) {
  if (!editor.origin.owned) {
    saveAs(editor, then);
  } else if (changedOnDisk(editor.origin)) {
    editor.dialogs.emplace_back(Prompt{
        "The file has changed",
        fmt::format("Another program has changed {}. Saving over it would lose that change.", documentName(editor)),
        {{"Save as...", [then](Editor& asked) { saveAs(asked, then); }},
         {"Overwrite", [then](Editor& asked) { writeTo(asked, asked.origin.path, then); }},
         {"Cancel"}}});
  } else {
    writeTo(editor, editor.origin.path, then);
  }
}

void saveAs(Editor& editor, const Continuation& then) {
  browse(editor,
         {.title = "Save as",
          .saving = true,
          .extensions = {std::string(kNativeExtension)},
          .onChosen = [then](Editor& asked, const Path& path) { writeTo(asked, path, then); },
          .name = editor.origin.owned ? documentName(editor) : documentName(editor) + std::string(kNativeExtension)});
}

bool offerReload(Editor& editor) {
  const FileStamp stamp = stampOf(editor.origin.path).value_or(FileStamp{});
  if (!editor.origin.owned || stamp == editor.origin.stamp || stamp == editor.declinedReload) return false;
  editor.declinedReload = stamp;
  const bool unsaved = editor.document.modified();
  // Until a reload has worked, the map in the editor may be the only whole copy.
  editor.document.setSaved(std::nullopt);
  if (stamp == FileStamp{}) {
    notify(editor, fmt::format("{} is no longer on the disk. Save to keep it", documentName(editor)));
    return true;
  }
  // As an undo step, so that answering too quickly loses nothing.
  const auto reload = [](Editor& asked) {
    readThen(asked, asked.origin.path, {}, [](Editor& done, const Loaded& loaded, const Origin& origin) {
      done.document.apply("Reload", loaded.map);
      done.document.setSaved(done.document.history().state());
      done.origin.stamp = origin.stamp;
    });
  };

  const std::string news = fmt::format("Another program has changed {}", documentName(editor));
  editor.dialogs.emplace_back(unsaved ? Prompt{"The file has changed",
                                               news + ", and you have changes here that are not saved.",
                                               {{"Keep mine"}, {"Discard mine and reload", reload}}}
                                      : Prompt{"The file has changed",
                                               news + ". If you reload it, Undo brings back the map as it is now.",
                                               {{"Reload", reload}, {"Keep mine"}}});
  return true;
}

void quit(Editor& editor) {
  releaseAll(editor);
  const std::size_t asking = editor.dialogs.size();
  stopJob(editor);
  // What went wrong with the job must be seen first.
  if (editor.dialogs.size() > asking) return;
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
  stopJob(editor);
  noteUnsavedWork(editor);
  editor.finished = true;
  return editor.autosave.copy()->write();
}

bool offerRecovery(Editor& editor) {
  RecoveryOffer offer;
  for (const RecoverySlot& slot : RecoverySlot::abandoned(editor.environment.recoveryFolders)) {
    offer.copies.push_back({slot, slot.origin(), ageOf(slot)});
  }
  if (offer.copies.empty()) return false;
  editor.dialogs.emplace_back(std::move(offer));
  return true;
}

void recoverCopy(Editor& editor, const RecoveryOffer::Copy& copy) {
  confirmDiscard(editor, [copy](Editor& asked) {
    runJob(asked, "Recovering", [copy](const Progress& progress) -> Continuation {
      const Result<Map> map = copy.slot.read(progress);
      if (!map) return showing("The map was not recovered", map.error());
      return [=](Editor& done) {
        replaceDocument(done, *map, copy.origin);
        done.document.setSaved(std::nullopt);
        noteUnsavedWork(done, copy.slot);
        notify(done, "Recovered. Save to keep it");
      };
    });
  });
}

void discardCopy(Editor& editor, std::size_t index) {
  const auto discard = [index](Editor& asked) {
    auto& copies = std::get<RecoveryOffer>(asked.dialogs.back()).copies;
    copies[index].slot.remove();
    copies.erase(copies.begin() + static_cast<std::ptrdiff_t>(index));
    if (copies.empty()) closeDialog(asked);
  };
  const Path name = std::get<RecoveryOffer>(editor.dialogs.back()).copies[index].origin.path.filename();
  editor.dialogs.emplace_back(Prompt{"Discard this copy?",
                                     fmt::format("The unsaved changes to {} will be gone for good.", name.string()),
                                     {{"Keep it"}, {"Discard", discard}}});
}

}  // namespace hexmap
