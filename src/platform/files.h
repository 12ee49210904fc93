#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/bytes.h"
#include "base/result.h"
#include "platform/disk.h"
#include "platform/system.h"

// Error messages from these file functions give only the cause. Callers add the name of the file.

namespace hexmap {

inline constexpr std::uintmax_t kMaxFileBytes = std::uintmax_t{1} << 30;

/// Reads a whole file, or its first `most` bytes, with spare capacity for a parser that reads a little past the end. A
/// file of more than `limit` bytes is refused.
Result<std::string> readFile(const Path& path, std::uintmax_t most = UINTMAX_MAX, std::uintmax_t limit = kMaxFileBytes);

/// The file system calls of a save, which tests replace to simulate failures. Each returns false and sets `errno` on
/// failure, or throws `std::system_error`.
struct InjectableFileCalls {
  std::function<bool(std::FILE*, std::string_view)> write = [](std::FILE* file, std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  };
  std::function<bool(std::FILE*)> sync = syncToDisk;
  std::function<bool(const Path&, const Path&)> rename = [](const Path& from, const Path& to) {
    replaceFile(from, to);
    return true;
  };
};

/// Writes a file atomically, by writing a temporary file, syncing it and renaming it over `path`. A symbolic link is
/// followed, permissions are kept, and a read-only file is refused. Exceptions from `write` propagate.
Result<> writeFileSafely(const Path& path, const std::function<void(const ByteSink&)>& write,
                         const InjectableFileCalls& calls = {});

struct FileToWrite {
  Path path;
  std::function<void(const ByteSink&)> write;
};

/// Writes several related files so that either all are replaced or none is. The last file is the main one, and may be
/// large. If any other file fails, the error message names it.
Result<> writeFilesSafely(const std::vector<FileToWrite>& files, const InjectableFileCalls& calls = {});

/// Appends to a file, creating it if needed, and syncs it to disk. A failure may leave partial data at the file's end.
Result<> appendToFile(const Path& path, const std::function<void(const ByteSink&)>& write,
                      const InjectableFileCalls& calls = {});

/// Deletes the temporary files of all atomic writes in progress, and blocks those writes forever. Call it when the
/// process is about to exit without running destructors.
void abandonWrites();

/// A file's modification time and size, which tell whether the file has changed.
struct FileTimeAndSize {
  FileTime time;
  std::uintmax_t size = 0;
  bool operator==(const FileTimeAndSize&) const = default;
};

/// Returns a file's modification time and size, or nothing if there is no such file.
std::optional<FileTimeAndSize> stampOf(const Path& path);

/// Returns a file's extension, with its dot and in lower case.
std::string extensionOf(const Path& path);

/// Returns a number from the system's source of randomness.
std::uint32_t randomNumber();

/// Returns sixteen random hexadecimal digits, for a file name that no other process will choose.
std::string uniqueName();

/// Reads parts of a file on demand, so that the whole file need not be in memory.
class FileReader {
 public:
  /// Opens a file for reading. A file that cannot be opened is treated as empty.
  explicit FileReader(const Path& path);

  [[nodiscard]] std::uintmax_t size() const { return size_; }
  /// Reads `count` bytes at `offset`. Returns nothing if the file ends before them.
  std::optional<std::string> read(std::uintmax_t offset, std::uintmax_t count);

 private:
  OwnedFile file_;
  std::uintmax_t size_ = 0;
};

}  // namespace hexmap
