#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <system_error>
#include <vector>

#include "platform/path.h"

// Each operating system has its own version of these file system calls. `files.h` and `folders.h` are built on them.
namespace hexmap {

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OwnedFile = std::unique_ptr<std::FILE, FileCloser>;
using FileTime = std::filesystem::file_time_type;

struct FileSystemEntryStatus {
  enum class EntryKind : std::uint8_t { kNone, kFile, kFolder, kOther };
  EntryKind kind = EntryKind::kNone;
  std::uintmax_t size = 0;  ///< The file's size in bytes.
  FileTime changed;
  std::error_code error;  ///< The reason why the file or folder was not found.
};

struct FolderEntry {
  Path path;
  bool folder = false;
};

// The following file system functions never throw.

/// Returns the status of a file or a folder. Symbolic links are followed.
FileSystemEntryStatus statusOf(const Path& path);
/// Tells whether both paths lead to one existing file.
bool sameFile(const Path& a, const Path& b);
/// Tells whether an existing file is marked read-only, or this user may not write to it.
bool isReadOnly(const Path& path);
Path workingFolder();
/// Copies the permissions of the file `model` to the file `fresh`, as far as the user's rights and the file system
/// allow.
void copyAccess(const Path& model, const Path& fresh);
/// Denies other users access to `folder`, if the file system supports that.
void makePrivate(const Path& folder);
/// Removes a file, or a folder with all that is in it.
void removeEntry(const Path& path);
/// Flushes a folder's directory entries to the disk, and waits until that is done.
void syncFolder(const Path& folder);
/// Waits until what was written to a file is on the disk. Sets `errno` on failure.
bool syncToDisk(std::FILE* file);
bool seekTo(std::FILE* file, std::uintmax_t offset);
/// Takes an exclusive lock on a folder, or returns null if it is locked already. The lock is released when the last
/// copy of the returned pointer is destroyed, or when the process dies.
std::shared_ptr<void> lockFolder(const Path& folder);

// The following file functions throw `std::system_error` on failure. They retry for a few seconds if another program
// has locked the file.

enum class FileOpenMode : std::uint8_t { kRead, kAppend, kCreateNew };
OwnedFile openFile(const Path& path, FileOpenMode opening);
/// Renames `from` to `to` atomically, even if `to` exists.
void replaceFile(const Path& from, const Path& to);
void copyFile(const Path& from, const Path& to);
/// Creates a folder and its parents. The folder may exist already.
void createFolder(const Path& folder);
/// Lists the entries of a folder, in no particular order.
std::vector<FolderEntry> entriesOf(const Path& folder);
/// Returns the absolute path with symbolic links followed. The file need not exist.
Path resolved(const Path& path);

}  // namespace hexmap
