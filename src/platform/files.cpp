#include "platform/files.h"

#include <algorithm>
#include <cerrno>
#include <deque>
#include <mutex>
#include <random>
#include <set>
#include <system_error>

#include "base/text.h"

namespace hexmap {
namespace {

namespace fs = std::filesystem;

void require(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

/// Also follows a link to a file that does not exist yet.
Path followLinks(Path path) {
  constexpr int kMostLinks = 40;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path); ++links)
    path = path.parent_path() / fs::read_symlink(path);
  return path;
}

/// The temporary files of the whole process, since a signal comes to the whole process. Never destroyed.
struct Temporaries {
  std::recursive_mutex mutex;
  std::set<Path> paths;
};

Temporaries& temporaries() {
  static Temporaries& all = *new Temporaries;
  return all;
}

/// A new name beside a file. Whatever has that name at the end of the scope is removed.
class Temporary {
 public:
  explicit Temporary(const Path& beside) : path_(beside.parent_path() / fmt::format(".hexmap-{}.tmp", uniqueName())) {
    const std::scoped_lock lock(temporaries().mutex);
    temporaries().paths.insert(path_);
  }
  Temporary(const Temporary&) = delete;
  Temporary& operator=(const Temporary&) = delete;
  ~Temporary() {
    const std::scoped_lock lock(temporaries().mutex);
    std::remove(path_.c_str());
    temporaries().paths.erase(path_);
  }

  [[nodiscard]] const Path& path() const { return path_; }
  [[nodiscard]] File create() const {
    const std::scoped_lock lock(temporaries().mutex);
    File file = openFile(path_, "wbx");
    require(file != nullptr);
    return file;
  }

 private:
  Path path_;
};

/// A file that is written and synced, but not yet in its place.
struct Prepared {
  explicit Prepared(const Path& path) : target(followLinks(fs::absolute(path))), fresh(target), backup(target) {}

  Path target;
  Temporary fresh;
  Temporary backup;
};

std::string_view refusalToReplace(const Path& target) {
  constexpr fs::perms kWritable = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  const fs::file_status old = fs::status(target);
  if (!fs::exists(old)) return {};
  if (!fs::is_regular_file(old)) return "it is not an ordinary file";
  // A rename would succeed regardless, and so would root.
  return !mayWrite(target) || (old.permissions() & kWritable) == fs::perms::none ? "the file is read-only" : "";
}

void fill(const Prepared& prepared, const std::function<void(const Sink&)>& write, const DiskCalls& calls) {
  const File file = prepared.fresh.create();
  if (const fs::file_status old = fs::status(prepared.target); fs::exists(old)) {
    copyOwner(prepared.target, file.get());
    // Some file systems have no modes, which is no reason not to save.
    std::error_code ignored;
    fs::permissions(prepared.fresh.path(), old.permissions(), ignored);
  }
  write([&](std::string_view bytes) { require(calls.write(file.get(), bytes)); });
  require(calls.sync(file.get()));
}

/// Renames all or none. `current` is left at the one that failed.
void putInPlace(const std::deque<Prepared>& files, const DiskCalls& calls, std::size_t& current) {
  const std::scoped_lock lock(temporaries().mutex);
  try {
    for (current = 0; current < files.size(); ++current) {
      const Prepared& file = files[current];
      if (current + 1 < files.size() && fs::exists(file.target)) fs::copy_file(file.target, file.backup.path());
      require(calls.rename(file.fresh.path(), file.target));
    }
  } catch (const std::system_error&) {
    std::error_code ignored;
    for (std::size_t i = 0; i < current; ++i) {
      if (fs::exists(files[i].backup.path(), ignored)) {
        fs::rename(files[i].backup.path(), files[i].target, ignored);
      } else {
        fs::remove(files[i].target, ignored);
      }
    }
    throw;
  }
}

void syncFolderOf(const Path& file) {
  if (const File folder = openFile(file.parent_path(), "r")) syncToDisk(folder.get());
}

}  // namespace

Result<std::string> readFile(const Path& path, std::uintmax_t most, std::uintmax_t limit) {
  constexpr std::size_t kSpare = 128;
  std::error_code error;
  const std::uintmax_t size = std::min(most, fs::file_size(path, error));
  if (error) return failure("cannot be read: {}", error.message());
  if (size > limit) return failure("the file has {} bytes, and the limit is {} ({} GiB)", size, limit, limit >> 30U);
  const File file = openFile(path, "rb");
  std::string bytes;
  if (file) {
    bytes.reserve(size + kSpare);
    bytes.resize(size);
    bytes.resize(std::fread(bytes.data(), 1, size, file.get()));
  }
  if (!file || std::ferror(file.get()) != 0)
    return failure("cannot be read: {}", std::generic_category().message(errno));
  return bytes;
}

Result<> writeFileSafely(const Path& path, const std::function<void(const Sink&)>& write, const DiskCalls& calls) {
  return writeFilesSafely({{path, write}}, calls);
}

Result<> writeFilesSafely(const std::vector<FileToWrite>& files, const DiskCalls& calls) {
  std::size_t current = 0;
  const auto failed = [&](std::string_view cause) {
    return failure("{}cannot be written: {}",
                   current + 1 < files.size() ? files[current].path.filename().string() + " " : "", cause);
  };
  try {
    std::deque<Prepared> prepared;
    for (; current < files.size(); ++current) {
      const Prepared& file = prepared.emplace_back(files[current].path);
      if (const std::string_view refusal = refusalToReplace(file.target); !refusal.empty()) return failed(refusal);
      fill(file, files[current].write, calls);
    }
    putInPlace(prepared, calls, current);
    for (const Prepared& file : prepared) syncFolderOf(file.target);
    return {};
  } catch (const std::system_error& error) {
    return failed(error.code().message());
  }
}

Result<> appendToFile(const Path& path, const std::function<void(const Sink&)>& write, const DiskCalls& calls) try {
  const bool isNew = !fs::exists(path);
  const File file = openFile(path, "ab");
  require(file != nullptr);
  write([&](std::string_view bytes) { require(calls.write(file.get(), bytes)); });
  require(calls.sync(file.get()));
  if (isNew) syncFolderOf(path);
  return {};
} catch (const std::system_error& error) {
  return failure("cannot be written: {}", error.code().message());
}

void abandonWrites() {
  temporaries().mutex.lock();
  for (const Path& path : temporaries().paths) std::remove(path.c_str());
}

std::optional<FileStamp> stampOf(const Path& path) {
  std::error_code error;
  const FileStamp stamp{fs::last_write_time(path, error), fs::file_size(path, error)};
  return error ? std::nullopt : std::optional(stamp);
}

bool sameFile(const Path& a, const Path& b) {
  std::error_code ignored;
  return fs::equivalent(a, b, ignored);
}

std::string extensionOf(const Path& path) { return lowerCase(path.extension().string()); }

std::string uniqueName() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}", random(), random());
}

FileReader::FileReader(const Path& path)
    : file_(openFile(path, "rb")), size_(file_ ? stampOf(path).value_or(FileStamp{}).size : 0) {}

std::optional<std::string> FileReader::read(std::uintmax_t offset, std::uintmax_t count) {
  if (!file_ || offset > size_ || count > size_ - offset ||
      fseeko(file_.get(), static_cast<off_t>(offset), SEEK_SET) != 0)
    return std::nullopt;
  std::string bytes(count, '\0');
  return std::fread(bytes.data(), 1, count, file_.get()) == count ? std::optional(std::move(bytes)) : std::nullopt;
}

}  // namespace hexmap
