#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <system_error>
#include <vector>

#include "platform/path.h"

// The calls to the file system that each system makes in its own way. `files.h` and `folders.h` are built on them.
namespace hexmap {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;
using FileTime = std::filesystem::file_time_type;

struct EntryStatus {
  enum class Kind : std::uint8_t { kNone, kFile, kFolder, kOther };
  Kind kind = Kind::kNone;
  std::uintmax_t size = 0;  ///< Of a file.
  FileTime changed;
  std::error_code error;  ///< Why there is none.
};

struct FolderEntry {
  Path path;
  bool folder = false;
};

// These never throw.

/// Of what a link leads to.
EntryStatus statusOf(const Path& path);
/// Whether both paths lead to one existing file.
bool sameFile(const Path& a, const Path& b);
/// Whether an existing file is marked so, or this user may not write to it.
bool isReadOnly(const Path& path);
Path workingFolder();
/// Lets the same users at `fresh` as at `model`, as far as this user and the file system can.
void copyAccess(const Path& model, const Path& fresh);
/// Keeps other users out, where the file system can.
void makePrivate(const Path& folder);
/// A file, or a folder with all that is in it.
void removeEntry(const Path& path);
/// Waits until the list of a folder is on the disk.
void syncFolder(const Path& folder);
/// Waits until what was written to a file is on the disk. Sets `errno` on failure.
bool syncToDisk(std::FILE* file);
bool seekTo(std::FILE* file, std::uintmax_t offset);
/// Null if the folder is locked already. The lock ends with its last copy, or when the process dies.
std::shared_ptr<void> lockFolder(const Path& folder);

// These throw `std::system_error`. Where a file that another program holds is in the way, they wait a few seconds.

enum class Opening : std::uint8_t { kRead, kAppend, kCreateNew };
File openFile(const Path& path, Opening opening);
/// In one step, also if `to` exists.
void replaceFile(const Path& from, const Path& to);
void copyFile(const Path& from, const Path& to);
/// With its parents. It may exist already.
void createFolder(const Path& folder);
/// In no order.
std::vector<FolderEntry> entriesOf(const Path& folder);
/// Whole, and with links followed. It need not exist.
Path resolved(const Path& path);

}  // namespace hexmap
