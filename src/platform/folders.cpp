#include "platform/folders.h"

namespace hexmap {

namespace fs = std::filesystem;

bool pathExists(const Path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool isFolder(const Path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

Path workingFolder() {
  std::error_code ignored;
  return fs::current_path(ignored);
}

Path wholePath(const Path& path) { return workingFolder() / path; }

bool liesWithin(const Path& path, const Path& folder) {
  std::error_code error;
  const Path way = fs::relative(path, folder, error);
  return !error && !way.empty() && *way.begin() != "..";
}

std::chrono::minutes ageOf(const Path& path) {
  std::error_code error;
  const fs::file_time_type changed = fs::last_write_time(path, error);
  return error ? std::chrono::minutes()
               : std::chrono::duration_cast<std::chrono::minutes>(fs::file_time_type::clock::now() - changed);
}

Result<std::vector<FolderEntry>> listFolder(const Path& folder) {
  std::vector<FolderEntry> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    std::error_code ignored;
    entries.push_back({entry->path(), entry->is_directory(ignored)});
  }
  if (error) return failure("{}: {}", folder.string(), error.message());
  return entries;
}

Result<> makeFolder(const Path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  return error ? failure("{}: {}", folder.string(), error.message()) : Result<>();
}

void makePrivate(const Path& folder) {
  std::error_code ignored;
  fs::permissions(folder, fs::perms::owner_all, ignored);
}

void removeFolder(const Path& folder) {
  std::error_code ignored;
  fs::remove_all(folder, ignored);
}

}  // namespace hexmap
