#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <system_error>
#include <vector>

#include "platform/path.h"

// Each operating system has its own version of these file system calls. `files.h` and `folders.h` are built on them.
namespace hexmap {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OwnedFile = std::unique_ptr<std::FILE, CloseFile>;
using FileTime = std::filesystem::file_time_type;

struct EntryStatus {
  enum class Kind : std::uint8_t { kNone, kFile, kFolder, kOther };
  Kind kind = Kind::kNone;
  std::uintmax_t size = 0;  ///< The size of a file in bytes.
  FileTime changed;
  std::error_code error;  ///< The reason why the entry was not found.
};

struct FolderEntry {
  Path path;
  bool folder = false;
};

// The following file system functions never throw.

/// Returns the status of a file or a folder. Symbolic links are followed.
EntryStatus statusOf(const Path& path);
/// Tells whether both paths lead to one existing file.
bool sameFile(const Path& a, const Path& b);
/// Tells whether an existing file is marked read-only, or this user may not write to it.
bool isReadOnly(const Path& path);
Path workingFolder();
/// Gives the file `fresh` the permissions of `model`, as far as this user and the file system can.
void copyAccess(const Path& model, const Path& fresh);
/// Keeps other users out of `folder`, if the file system can.
void makePrivate(const Path& folder);
/// Removes a file, or a folder with all that is in it.
void removeEntry(const Path& path);
/// Waits until a folder's list of entries is on the disk.
void syncFolder(const Path& folder);
/// Waits until what was written to a file is on the disk. Sets `errno` on failure.
bool syncToDisk(std::FILE* file);
bool seekTo(std::FILE* file, std::uintmax_t offset);
/// Locks a folder, or returns null if it is locked already. The lock ends with its last copy, or when the process dies.
std::shared_ptr<void> lockFolder(const Path& folder);

// The following functions throw `std::system_error`. They wait a few seconds for a file that another program holds.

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
