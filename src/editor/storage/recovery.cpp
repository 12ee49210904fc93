#include "editor/storage/recovery.h"

#include <chrono>
#include <sstream>

#include "editor/storage/journal.h"
#include "exchange/formats.h"
#include "exchange/import_report.h"
#include "exchange/native.h"

namespace hexmap {

namespace {

/// This suffix on the first line of a recovery journal's metadata means that the players' view was on.
constexpr std::string_view kWatched = " watched";

std::string noteOf(const UnsavedWork& work) {
  const MapSourceFile& origin = work.origin;
  // File paths come last in the recovery metadata and are not escaped, since they may contain any byte but zero.
  const FileTimeAndSize stamp = origin.stamp.value_or(FileTimeAndSize{});
  return fmt::format("{:d} {} {}{}\n{}{}{}", origin.owned,
                     static_cast<std::int64_t>(stamp.time.time_since_epoch().count()), stamp.size,
                     work.watched ? kWatched : "", origin.path.string(), '\0', origin.source.string());
}

}  // namespace

std::optional<RecoveryFolderLock> RecoveryFolderLock::claim(const Path& folder) {
  std::shared_ptr<void> lock = lockFolder(folder);
  if (!lock) return std::nullopt;
  RecoveryFolderLock slot;
  slot.folder_ = folder;
  slot.lock_ = std::move(lock);
  return slot;
}

Result<RecoveryFolderLock> RecoveryFolderLock::create(const Path& recoveryFolder) {
  const Path folder = recoveryFolder / uniqueName();
  if (const Result<> made = makeFolder(recoveryFolder); !made) return std::unexpected(made.error());
  if (!isSafeFolder(recoveryFolder)) return failure("{}: the folder belongs to another user", recoveryFolder.string());
  if (const Result<> made = makeFolder(folder); !made) return std::unexpected(made.error());
  // Other users of this computer must not be able to read the recovery copy.
  makePrivate(folder);
  if (std::optional<RecoveryFolderLock> slot = claim(folder)) return *slot;
  return failure("{}: cannot be locked", folder.string());
}

std::vector<RecoveryFolderLock> RecoveryFolderLock::abandoned(const std::vector<Path>& recoveryFolders) {
  std::vector<RecoveryFolderLock> slots;
  for (const Path& recoveryFolder : recoveryFolders) {
    if (!isSafeFolder(recoveryFolder)) continue;
    for (const FolderEntry& entry : listFolder(recoveryFolder).value_or(std::vector<FolderEntry>())) {
      // A new, still empty recovery folder is left alone, because the editor that created it may be about to lock it.
      const bool hasCopy = readJournalNote(entry.path / "journal") || pathExists(entry.path / "map.hexmap");
      if (!hasCopy && ageOf(entry.path) < std::chrono::minutes(1)) continue;
      const std::optional<RecoveryFolderLock> slot = claim(entry.path);
      if (slot && hasCopy) slots.push_back(*slot);
      if (slot && !hasCopy) slot->remove();
    }
  }
  std::ranges::sort(slots, std::greater(), [](const RecoveryFolderLock& slot) {
    return stampOf(slot.file()).value_or(FileTimeAndSize{}).time;
  });
  return slots;
}

Result<> RecoveryFolderLock::write(const UnsavedWork& work, const InjectableFileCalls& disk) {
  constexpr std::uintmax_t kSlack = 4 << 20;
  const auto entryFrom = [&](const std::optional<Map>& before) {
    return [&work, before](const ByteSink& sink) { writeJournalEntry(before, work.map, noteOf(work), sink); };
  };
  const auto size = [&] { return stampOf(journal()).value_or(FileTimeAndSize{}).size; };
  // After a failed write, the recovery journal may end in a partial entry, which would hide all later entries. The
  // journal is then rewritten from scratch.
  const std::optional<Map> before = size() > 0 ? std::exchange(written_, std::nullopt) : std::nullopt;
  // The recovery journal is appended to where possible, since appended data survives a killed process without waiting
  // for a disk sync.
  const Result<> written = before || size() == 0 ? appendToFile(journal(), entryFrom(before), disk)
                                                 : writeFileSafely(journal(), entryFrom({}), disk);
  if (!written) return failure("{}: {}", journal().string(), written.error());
  written_ = work.map;
  if (!before || (size() > (2 * bytesWhenWhole_) + kSlack && writeFileSafely(journal(), entryFrom({}), disk)))
    bytesWhenWhole_ = size();
  return {};
}

Result<Map> RecoveryFolderLock::read(const Progress& progress) const {
  if (file() == journal()) return readJournal(journal(), progress);
  const Result<LoadedMap> loaded = loadMap({nativeFormat()}, plainCopy(), {}, progress);
  return loaded ? Result<Map>(loaded->map) : std::unexpected(loaded.error());
}

MapSourceFile RecoveryFolderLock::origin() const {
  const std::optional<std::string> note = readJournalNote(journal());
  const std::string text = note ? *note : readFile(folder_ / "origin").value_or("");
  std::istringstream fields(text);
  MapSourceFile origin;
  std::int64_t ticks = 0;
  std::uintmax_t size = 0;
  if (!(fields >> origin.owned >> ticks >> size)) return {};
  const std::string paths = text.substr(text.find('\n') + 1);
  origin.path = paths.substr(0, paths.find('\0'));
  origin.source = paths.substr(paths.find('\0') + 1);
  if (origin.owned) origin.stamp = {FileTime(FileTime::duration(ticks)), size};
  return origin;
}

bool RecoveryFolderLock::watched() const {
  const std::string note = readJournalNote(journal()).value_or("");
  return note.substr(0, note.find('\n')).ends_with(kWatched);
}

void RecoveryFolderLock::remove() const { removeEntry(folder_); }

}  // namespace hexmap
