#include "platform/files.h"

#include <algorithm>
#include <cerrno>
#include <deque>
#include <mutex>
#include <random>
#include <set>
#include <system_error>

#include "base/text.h"
#include "platform/lfs_pointer.h"

namespace hexmap {
namespace {

using EntryKind = FileSystemEntryStatus::EntryKind;

void require(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

/// The list of all the process's temporary files, so that they can be deleted on a termination signal. The list is
/// never destroyed.
struct TemporaryFileList {
  std::recursive_mutex mutex;
  std::set<Path> paths;
};

TemporaryFileList& temporaries() {
  static TemporaryFileList& all = *new TemporaryFileList;
  return all;
}

/// A unique temporary path in the same folder as a target file. The destructor deletes any file at that path.
class TemporaryFile {
 public:
  explicit TemporaryFile(const Path& beside)
      : path_(beside.parent_path() / fmt::format(".hexmap-{}.tmp", uniqueName())) {
    const std::scoped_lock lock(temporaries().mutex);
    temporaries().paths.insert(path_);
  }
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() {
    const std::scoped_lock lock(temporaries().mutex);
    removeEntry(path_);
    temporaries().paths.erase(path_);
  }

  [[nodiscard]] const Path& path() const { return path_; }
  [[nodiscard]] OwnedFile create() const {
    const std::scoped_lock lock(temporaries().mutex);
    return openFile(path_, FileOpenMode::kCreateNew);
  }

 private:
  Path path_;
};

/// A file that has been written and synced under a temporary name, and not yet renamed.
struct StagedFile {
  explicit StagedFile(const Path& path) : target(resolved(path)), fresh(target), backup(target) {}

  Path target;
  TemporaryFile fresh;
  TemporaryFile backup;
};

std::string_view refusalToReplace(const Path& target) {
  const EntryKind old = statusOf(target).kind;
  if (old == EntryKind::kNone) return {};
  if (old != EntryKind::kFile) return "it is not an ordinary file";
  // Renaming over a file would replace it even if it is read-only, so read-only files are refused explicitly.
  return isReadOnly(target) ? "the file is read-only" : "";
}

void fill(const StagedFile& prepared, const std::function<void(const ByteSink&)>& write,
          const InjectableFileCalls& calls) {
  const OwnedFile file = prepared.fresh.create();
  copyAccess(prepared.target, prepared.fresh.path());
  write([&](std::string_view bytes) { require(calls.write(file.get(), bytes)); });
  require(calls.sync(file.get()));
}

/// Rolls back one file of a failed save, by restoring its backup or deleting the new file. Errors are ignored, since
/// the original failure is the one to report.
void putBack(const StagedFile& file) try {
  stampOf(file.backup.path()) ? replaceFile(file.backup.path(), file.target) : removeEntry(file.target);
} catch (const std::system_error&) {
  return;
}

/// Renames all the temporary files over their targets, or rolls back and throws. On failure, `current` is the index of
/// the file that failed.
void putInPlace(const std::deque<StagedFile>& files, const InjectableFileCalls& calls, std::size_t& current) {
  const std::scoped_lock lock(temporaries().mutex);
  try {
    for (current = 0; current < files.size(); ++current) {
      const StagedFile& file = files[current];
      if (current + 1 < files.size() && stampOf(file.target)) copyFile(file.target, file.backup.path());
      require(calls.rename(file.fresh.path(), file.target));
    }
  } catch (const std::system_error&) {
    for (std::size_t i = 0; i < current; ++i) putBack(files[i]);
    throw;
  }
}

/// Formats a byte count in the largest unit that gives at least 1, such as "4 MiB".
std::string roundedSize(std::uintmax_t bytes) {
  constexpr double kStep = 1024;
  auto size = static_cast<double>(bytes);
  for (const char* unit : {"bytes", "KiB", "MiB"}) {
    if (size < kStep) return fmt::format("{:.4g} {}", size, unit);
    size /= kStep;
  }
  return fmt::format("{:.4g} GiB", size);
}

}  // namespace

Result<std::string> readFile(const Path& path, std::uintmax_t most, std::uintmax_t limit) try {
  constexpr std::size_t kSpare = 128;
  const FileSystemEntryStatus status = statusOf(path);
  if (status.error) throw std::system_error(status.error);
  if (status.kind != EntryKind::kFile)
    return failure("cannot be read: it is {}", status.kind == EntryKind::kFolder ? "a folder" : "not an ordinary file");
  const std::uintmax_t wanted = std::min(most, status.size);
  if (wanted > limit)
    return failure("the file has {} bytes, and the limit is {} ({})", wanted, limit, roundedSize(limit));
  if (wanted > PTRDIFF_MAX) throw std::bad_alloc();
  const auto size = static_cast<std::size_t>(wanted);

  const OwnedFile file = openFile(path, FileOpenMode::kRead);
  std::string bytes;
  bytes.reserve(size + kSpare);
  bytes.resize(size);
  bytes.resize(std::fread(bytes.data(), 1, size, file.get()));
  require(std::ferror(file.get()) == 0);
  return unlessLfsPointer(std::move(bytes));
} catch (const std::system_error& error) {
  return failure("cannot be read: {}", error.code().message());
}

Result<> writeFileSafely(const Path& path, const std::function<void(const ByteSink&)>& write,
                         const InjectableFileCalls& calls) {
  return writeFilesSafely({{path, write}}, calls);
}

Result<> writeFilesSafely(const std::vector<FileToWrite>& files, const InjectableFileCalls& calls) {
  std::size_t current = 0;
  const auto failed = [&](std::string_view cause) {
    return failure("{}cannot be written: {}",
                   current + 1 < files.size() ? files[current].path.filename().string() + " " : "", cause);
  };
  try {
    std::deque<StagedFile> prepared;
    for (; current < files.size(); ++current) {
      const StagedFile& file = prepared.emplace_back(files[current].path);
      if (const std::string_view refusal = refusalToReplace(file.target); !refusal.empty()) return failed(refusal);
      fill(file, files[current].write, calls);
    }
    putInPlace(prepared, calls, current);
    for (const StagedFile& file : prepared) syncFolder(file.target.parent_path());
    return {};
  } catch (const std::system_error& error) {
    return failed(error.code().message());
  }
}

Result<> appendToFile(const Path& path, const std::function<void(const ByteSink&)>& write,
                      const InjectableFileCalls& calls) try {
  const bool isNew = !stampOf(path);
  const OwnedFile file = openFile(path, FileOpenMode::kAppend);
  write([&](std::string_view bytes) { require(calls.write(file.get(), bytes)); });
  require(calls.sync(file.get()));
  if (isNew) syncFolder(path.parent_path());
  return {};
} catch (const std::system_error& error) {
  return failure("cannot be written: {}", error.code().message());
}

void abandonWrites() {
  temporaries().mutex.lock();
  for (const Path& path : temporaries().paths) removeEntry(path);
}

std::optional<FileTimeAndSize> stampOf(const Path& path) {
  const FileSystemEntryStatus status = statusOf(path);
  return status.kind == EntryKind::kFile ? std::optional(FileTimeAndSize{status.changed, status.size}) : std::nullopt;
}

std::string extensionOf(const Path& path) { return lowerCase(path.extension().string()); }

std::uint32_t randomNumber() { return std::random_device()(); }

std::string uniqueName() { return fmt::format("{:08x}{:08x}", randomNumber(), randomNumber()); }

FileReader::FileReader(const Path& path) {
  try {
    file_ = openFile(path, FileOpenMode::kRead);
    size_ = stampOf(path).value_or(FileTimeAndSize{}).size;
  } catch (const std::system_error&) {
    return;
  }
}

std::optional<std::string> FileReader::read(std::uintmax_t offset, std::uintmax_t count) {
  if (!file_ || offset > size_ || count > size_ - offset || !seekTo(file_.get(), offset)) return std::nullopt;
  std::string bytes(static_cast<std::size_t>(count), '\0');
  return std::fread(bytes.data(), 1, bytes.size(), file_.get()) == count ? std::optional(std::move(bytes))
                                                                         : std::nullopt;
}

}  // namespace hexmap
