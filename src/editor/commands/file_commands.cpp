#include "editor/commands/file_commands.h"

#include <fmt/format.h>

#include "edit/secret_keeping.h"
#include "editor/dialogs/file_browser.h"
#include "editor/dialogs/import_heightmap.h"
#include "editor/job.h"
#include "exchange/native.h"
#include "format/hexmap_format.h"
#include "map/members/contents.h"
#include "team/alignment.h"

namespace hexmap {
namespace {

/// Points the map at the theme and image files that were extracted from its zip archive. The whole undo history is
/// updated too, so that an undo cannot bring back paths into the archive.
void adoptUnpackedArt(OpenMap& open, const UnpackedMapFiles& art) {
  if (art.copies.empty()) return;
  open.document.changeEveryState([&](Map& map) { map = art.appliedTo(map); });
  if (const auto copy = art.copies.find(open.underlay.file); copy != art.copies.end())
    open.underlay.file = copy->second.generic_string();
}

/// Tells the user that the map's file has been written. In the browser, this also hands the file over as a download.
void announceSave(Tab& tab, const Path& path) {
  const Result<std::string> line =
      tab.editor.environment.handOver ? tab.editor.environment.handOver({path}) : "Saved " + path.filename().string();
  if (!line) {
    openDialog(tab, MessageDialog{"The map was not saved", line.error()});
  } else {
    notifyAnyone(tab, playersWatch(tab.open) ? "Saved" : *line);
  }
}

void writeTo(Tab& tab, const Path& path, const TabCallback& then) {
  std::vector<Path> usable = filesNamedBy(tab.open.document.committed());
  std::erase_if(usable, [&](const Path& file) { return !mayUseFile(tab.open, file); });
  const auto work = [=, map = tab.open.document.committed(), state = tab.open.document.history().state(),
                     disk = tab.editor.environment.disk](const Progress& progress) -> TabCallback {
    const UnpackedMapFiles art =
        unpackArt(map, path, [&](const Path& file) { return std::ranges::count(usable, file) > 0; });
    const Result<std::string> written =
        saveMap(nativeFormat(), {.map = art.appliedTo(map), .disk = disk, .mayCopy = [](const Path&) { return false; }},
                path, progress);
    if (!written) return opening(MessageDialog{"The map was not saved", written.error()});
    return [=, stamp = stampOf(path)](Tab& done) {
      done.open.file.origin = {path, true, stamp, done.open.file.origin.source};
      done.open.file.agreedFiles.insert(usable.begin(), usable.end());
      adoptUnpackedArt(done.open, art);
      done.open.document.setSaved(state);
      noteUnsavedWork(done);
      addRecent(done.editor.settings, path);
      announceSave(done, path);
      if (!art.problems.empty())
        openDialog(done,
                   MessageDialog{"Some art is not with the map", fmt::format("{}", fmt::join(art.problems, "\n"))});
      if (then) then(done);
    };
  };
  runJob(tab, "Saving", work, JobOutputKind::kSave);
}

bool changedOnDisk(const MapSourceFile& origin) {
  const std::optional<FileTimeAndSize> stamp = origin.owned ? stampOf(origin.path) : std::nullopt;
  return stamp && stamp != origin.stamp;
}

/// Loads a map file in a background job, and passes the map to `adopt` on success.
void readThen(Tab& tab, const Path& path, const std::optional<Options>& options,
              const std::function<void(Tab&, const LoadedMap&, const MapSourceFile&)>& adopt,
              const TabCallback& onFailure = {}) {
  runJob(tab, "Opening", [=, formats = tab.editor.environment.formats](const Progress& progress) -> TabCallback {
    // The file's modification time and size are recorded before it is read, so that a change during the read is noticed
    // afterwards.
    const MapSourceFile origin = extensionOf(path) == kNativeExtension
                                     ? MapSourceFile{path, true, stampOf(path)}
                                     : MapSourceFile{.path = Path(path).replace_extension(""), .source = path};
    const Result<LoadedMap> loaded = loadMap(formats, path, options, progress);
    if (!loaded) {
      return [=](Tab& done) {
        if (onFailure) onFailure(done);
        openDialog(done, MessageDialog{"The file was not opened", loaded.error()});
      };
    }
    return [=](Tab& done) { adopt(done, *loaded, origin); };
  });
}

/// Replaces the open map with the version from its file. This can be undone, so a hasty click on Reload loses nothing.
void takeFromDisk(Tab& tab, const std::string& label, const Map& map) {
  tab.open.document.replace(label, map);
  tab.open.document.setSaved(tab.open.document.history().state());
}

/// Reloads a map file that another program changed, but keeps hidden whatever the open map hides from the players.
void reloadKeepingSecrets(Tab& tab, const LoadedMap& loaded, const MapSourceFile& origin) {
  const auto work = [own = tab.open.document.committed(), onDisk = loaded.map,
                     stamp = origin.stamp](const Progress& progress) -> TabCallback {
    const Map kept = hasSecrets(own) ? withSecretsKept(own, onDisk, alignmentOf(onDisk, own, progress).frame) : onDisk;
    return [=](Tab& done) {
      takeFromDisk(done, "Reload", kept);
      done.open.file.origin.stamp = stamp;
      if (kept == onDisk) return;
      done.open.document.setSaved(std::nullopt);
      openDialog(done,
                 MessageDialog{"The file shows the players more",
                               "Some hexes, places, fields or regions that you withhold from the players are open to "
                               "them in the file. The map has been reloaded with those still withheld.",
                               {{"Keep them withheld"},
                                {"Reveal them", [onDisk](Tab& asked) { takeFromDisk(asked, "Reveal", onDisk); }}}});
    };
  };
  runJob(tab, "Reloading", work);
}

}  // namespace

void confirmDiscard(Tab& tab, const TabCallback& then) {
  commitStagedEdit(tab.open);
  if (!tab.open.document.modified()) {
    then(tab);
    return;
  }
  openDialogForAnyone(
      tab, MessageDialog{"Save changes?",
                         fmt::format("{} has changes that are not saved.", nameOf(tab.open)),
                         {{"Save", [then](Tab& asked) { save(asked, then); }}, {"Discard changes", then}, {"Cancel"}}});
}

void browseToOpen(Tab& tab) {
  browse(tab,
         {.title = "Open", .extensions = readableExtensions(tab.editor.environment.formats), .onChosen = openPath});
}

void browseToImportHeightmap(Tab& tab) {
  browse(tab,
         {.title = "Import heightmap", .extensions = readableExtensions(heightmapFormats()), .onChosen = openPath});
}

void openPath(Tab& tab, const Path& path) {
  if (playersWatch(tab.open)) {
    notifyAnyone(tab, "Leave the players' view before opening another map");
  } else if (isHeightFile(path)) {
    askToImportHeights(tab, path);
  } else {
    confirmDiscard(tab, [path](Tab& asked) { loadPath(asked, path); });
  }
}

void loadPath(Tab& tab, const Path& path, const std::optional<Options>& options, const TabCallback& onFailure,
              const std::function<Map(Map)>& finish) {
  const Path whole = wholePath(path);
  readThen(
      tab, whole, options,
      [whole, finish](Tab& done, const LoadedMap& loaded, const MapSourceFile& origin) {
        replaceMap(done, finish ? finish(loaded.map) : loaded.map, origin);
        if (!origin.owned) done.open.document.setSaved(std::nullopt);
        addRecent(done.editor.settings, whole);
        if (loaded.warnings.empty()) return;
        openDialog(done, MessageDialog{origin.owned ? "Check this file" : "Imported with changes",
                                       fmt::format("{}", fmt::join(loaded.warnings, "\n"))});
      },
      onFailure);
}

void save(Tab& tab, const TabCallback& then) {
  if (!tab.open.file.origin.owned) {
    saveAs(tab, then);
  } else if (changedOnDisk(tab.open.file.origin) && playersWatch(tab.open)) {
    notifyAnyone(tab, "Another program has changed the file. Leave the players' view to save");
  } else if (changedOnDisk(tab.open.file.origin)) {
    openDialog(tab,
               MessageDialog{"The file has changed",
                             fmt::format("Another program has changed {}. Saving over it would lose that change.",
                                         nameOf(tab.open)),
                             {{"Save as...", [then](Tab& asked) { saveAs(asked, then); }},
                              {"Overwrite", [then](Tab& asked) { writeTo(asked, asked.open.file.origin.path, then); }},
                              {"Cancel"}}});
  } else {
    writeTo(tab, tab.open.file.origin.path, then);
  }
}

void saveAs(Tab& tab, const TabCallback& then) {
  browse(tab,
         {.title = "Save as",
          .saving = true,
          .extensions = {std::string(kNativeExtension)},
          .onChosen = [then](Tab& asked, const Path& path) { writeTo(asked, path, then); },
          .name = tab.open.file.origin.owned ? nameOf(tab.open) : nameOf(tab.open) + std::string(kNativeExtension)});
}

bool offerReload(Tab& tab) {
  const FileTimeAndSize stamp = stampOf(tab.open.file.origin.path).value_or(FileTimeAndSize{});
  if (!tab.open.file.origin.owned || stamp == tab.open.file.origin.stamp || stamp == tab.open.file.declinedReload)
    return false;
  tab.open.file.declinedReload = stamp;
  const bool unsaved = tab.open.document.modified();
  // The map is marked as unsaved, because its file has changed or vanished and the editor may hold the only intact
  // copy.
  tab.open.document.setSaved(std::nullopt);
  if (stamp == FileTimeAndSize{}) {
    notify(tab, fmt::format("{} is no longer on the disk. Save to keep it", nameOf(tab.open)));
    return true;
  }
  const auto reload = [](Tab& asked) { readThen(asked, asked.open.file.origin.path, {}, reloadKeepingSecrets); };
  const std::string news = fmt::format("Another program has changed {}", nameOf(tab.open));
  openDialog(tab, unsaved ? MessageDialog{"The file has changed",
                                          news + ", and you have changes here that are not saved.",
                                          {{"Keep mine"}, {"Discard mine and reload", reload}}}
                          : MessageDialog{"The file has changed",
                                          news + ". If you reload it, Undo brings back the map as it is now.",
                                          {{"Reload", reload}, {"Keep mine"}}});
  return true;
}

}  // namespace hexmap
