#include "platform/disk.h"

#include <array>
#include <cerrno>
#include <tuple>

#include <sys/stat.h>
#include <unistd.h>

namespace hexmap {

namespace fs = std::filesystem;

FileSystemEntryStatus statusOf(const Path& path) {
  using enum FileSystemEntryStatus::EntryKind;
  FileSystemEntryStatus status;
  const fs::file_type type = fs::status(path, status.error).type();
  if (status.error) return status;
  std::error_code ignored;
  if (type == fs::file_type::regular) return {kFile, fs::file_size(path, ignored), fs::last_write_time(path, ignored)};
  return {type == fs::file_type::directory ? kFolder : kOther, 0, fs::last_write_time(path, ignored)};
}

bool sameFile(const Path& a, const Path& b) {
  std::error_code ignored;
  return fs::equivalent(a, b, ignored);
}

bool isReadOnly(const Path& path) {
  // `access` reports every file as writable for root, so the file's permission bits are checked too.
  struct stat status{};
  return access(path.string().c_str(), W_OK) != 0 || stat(path.string().c_str(), &status) != 0 ||
         (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0;
}

Path workingFolder() {
  std::error_code ignored;
  return fs::current_path(ignored);
}

void copyAccess(const Path& model, const Path& fresh) {
  const std::string name = fresh.string();
  struct stat status{};
  if (stat(model.string().c_str(), &status) != 0) return;
  if (lchown(name.c_str(), status.st_uid, status.st_gid) != 0)
    std::ignore = lchown(name.c_str(), static_cast<uid_t>(-1), status.st_gid);
  chmod(name.c_str(), status.st_mode & ~S_IFMT);
}

void makePrivate(const Path& folder) { chmod(folder.string().c_str(), S_IRWXU); }

void removeEntry(const Path& path) {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

void syncFolder(const Path& folder) {
  if (const OwnedFile list{std::fopen(folder.string().c_str(), "r")}) syncToDisk(list.get());
}

bool syncToDisk(std::FILE* file) { return std::fflush(file) == 0 && fsync(fileno(file)) == 0; }

bool seekTo(std::FILE* file, std::uintmax_t offset) { return fseeko(file, static_cast<off_t>(offset), SEEK_SET) == 0; }

OwnedFile openFile(const Path& path, FileOpenMode opening) {
  constexpr std::array kModes{"rb", "ab", "wbx"};
  const std::string name = path.string();
  OwnedFile file(std::fopen(name.c_str(), kModes[static_cast<std::size_t>(opening)]));
  if (!file) throw std::system_error(errno, std::generic_category());
  return file;
}

void replaceFile(const Path& from, const Path& to) { fs::rename(from, to); }

void copyFile(const Path& from, const Path& to) { fs::copy_file(from, to); }

void createFolder(const Path& folder) { fs::create_directories(folder); }

std::vector<FolderEntry> entriesOf(const Path& folder) {
  std::vector<FolderEntry> entries;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder))
    entries.push_back({entry.path(), entry.is_directory(ignored)});
  return entries;
}

Path resolved(const Path& path) {
  // std::filesystem does not follow a link to a file that does not exist yet, so such links are followed here.
  constexpr int kMostLinks = 40;
  fs::path whole = fs::absolute(path);
  for (int links = 0; links < kMostLinks && fs::is_symlink(whole); ++links)
    whole = whole.parent_path() / fs::read_symlink(whole);
  return fs::weakly_canonical(whole);
}

}  // namespace hexmap
