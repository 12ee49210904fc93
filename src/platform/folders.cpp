#include "platform/folders.h"

namespace hexmap {

bool pathExists(const Path& path) { return statusOf(path).kind != FileSystemEntryStatus::EntryKind::kNone; }

bool isFolder(const Path& path) { return statusOf(path).kind == FileSystemEntryStatus::EntryKind::kFolder; }

Path wholePath(const Path& path) { return workingFolder() / path; }

bool liesWithin(const Path& path, const Path& folder) try {
  const Path way = resolved(path).lexically_relative(resolved(folder));
  return !way.empty() && !(way.generic_string() + "/").starts_with("../");
} catch (const std::system_error&) {
  return false;
}

std::chrono::minutes ageOf(const Path& path) {
  const FileSystemEntryStatus status = statusOf(path);
  return status.error ? std::chrono::minutes()
                      : std::chrono::duration_cast<std::chrono::minutes>(FileTime::clock::now() - status.changed);
}

Result<std::vector<FolderEntry>> listFolder(const Path& folder) try {
  return entriesOf(folder);
} catch (const std::system_error& error) {
  return failure("{}: {}", folder.string(), error.code().message());
}

Result<> makeFolder(const Path& folder) try {
  createFolder(folder);
  return {};
} catch (const std::system_error& error) {
  return failure("{}: {}", folder.string(), error.code().message());
}

}  // namespace hexmap
