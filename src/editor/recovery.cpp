#include "editor/recovery.h"

#include <sstream>

#include "io/hexmap_format.h"

namespace hexmap {

namespace fs = std::filesystem;

std::optional<RecoverySlot> RecoverySlot::claim(const Path& folder) {
  File lock = openFile(folder / "lock", "ae");
  if (!lock || !tryLock(lock.get())) return std::nullopt;
  RecoverySlot slot;
  slot.folder_ = folder;
  slot.lock_ = std::move(lock);
  return slot;
}

Result<RecoverySlot> RecoverySlot::create(const Path& recoveryFolder) {
  const Path folder = recoveryFolder / uniqueName();
  std::error_code error;
  if (!fs::create_directories(folder, error)) return failure("{}: {}", recoveryFolder.string(), error.message());
  // The map may be private, wherever its own file is.
  fs::permissions(folder, fs::perms::owner_all, error);
  if (std::optional<RecoverySlot> slot = claim(folder)) return *slot;
  return failure("{}: cannot be locked", folder.string());
}

std::vector<RecoverySlot> RecoverySlot::abandoned(const Path& recoveryFolder) {
  std::vector<RecoverySlot> slots;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(recoveryFolder, error)) {
    // A young folder without a copy may be one that its editor is just about to lock.
    const bool hasCopy = fs::exists(entry.path() / "map.hexmap", error);
    if (!hasCopy && fs::file_time_type::clock::now() - entry.last_write_time(error) < std::chrono::minutes(1)) continue;
    const std::optional<RecoverySlot> slot = claim(entry.path());
    if (slot && hasCopy) slots.push_back(*slot);
    if (slot && !hasCopy) slot->remove();
  }
  std::ranges::sort(slots, std::greater(),
                    [&](const RecoverySlot& slot) { return fs::last_write_time(slot.mapFile(), error); });
  return slots;
}

Result<> RecoverySlot::write(const Map& map, const Origin& origin, const DiskCalls& disk,
                             const Progress& progress) const {
  // The paths come last and as they are, since they may hold any byte but zero.
  const FileStamp stamp = origin.stamp.value_or(FileStamp{});
  const std::string text = fmt::format("{:d} {} {}\n{}{}{}", origin.owned, stamp.time.time_since_epoch().count(),
                                       stamp.size, origin.path.string(), '\0', origin.source.string());
  Result<> written = writeFileSafely(folder_ / "origin", [&](const Sink& sink) { sink(text); }, disk);
  if (written) written = writeFileSafely(mapFile(), [&](const Sink& sink) { writeHexmap(map, sink, progress); }, disk);
  if (!written) return failure("{}: {}", mapFile().string(), written.error());
  return {};
}

Origin RecoverySlot::origin() const {
  const std::string text = readFile(folder_ / "origin").value_or("");
  std::istringstream fields(text);
  Origin origin;
  fs::file_time_type::rep ticks = 0;
  std::uintmax_t size = 0;
  if (!(fields >> origin.owned >> ticks >> size)) return {};
  const std::string paths = text.substr(text.find('\n') + 1);
  origin.path = paths.substr(0, paths.find('\0'));
  origin.source = paths.substr(paths.find('\0') + 1);
  if (origin.owned) origin.stamp = {fs::file_time_type(fs::file_time_type::duration(ticks)), size};
  return origin;
}

void RecoverySlot::remove() const {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

}  // namespace hexmap
