#include "io/files.h"

#include <algorithm>
#include <cerrno>
#include <random>
#include <system_error>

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

/// Removes a file at the end of a scope, if it is still there.
class Temporary {
 public:
  explicit Temporary(Path path) : path_(std::move(path)) {}
  Temporary(const Temporary&) = delete;
  Temporary& operator=(const Temporary&) = delete;
  ~Temporary() { std::remove(path_.c_str()); }

  [[nodiscard]] const Path& path() const { return path_; }

 private:
  Path path_;
};

}  // namespace

Result<std::string> readFile(const Path& path, std::uintmax_t most) {
  constexpr std::size_t kSpare = 128;
  std::error_code error;
  const std::uintmax_t size = std::min(most, fs::file_size(path, error));
  if (error) return failure("cannot be read: {}", error.message());
  if (size > kMaxFileBytes) return failure("the file has {} bytes, and the limit is {} (1 GiB)", size, kMaxFileBytes);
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

Result<> writeFileSafely(const Path& path, const std::function<void(const Sink&)>& write, const DiskCalls& calls) try {
  const Path target = followLinks(fs::absolute(path));
  const fs::file_status old = fs::status(target);
  if (fs::exists(old)) {
    constexpr fs::perms kWritable = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if (!fs::is_regular_file(old)) return failure("cannot be written: it is not an ordinary file");
    // A rename would succeed regardless, and so would root.
    if (!mayWrite(target) || (old.permissions() & kWritable) == fs::perms::none) {
      return failure("cannot be written: the file is read-only");
    }
  }
  const Temporary temporary(target.parent_path() / fmt::format(".hexmap-{}.tmp", uniqueName()));
  const File file = openFile(temporary.path(), "wbx");
  require(file != nullptr);
  if (fs::exists(old)) {
    copyOwner(target, file.get());
    // Some file systems have no modes, which is no reason not to save.
    std::error_code ignored;
    fs::permissions(temporary.path(), old.permissions(), ignored);
  }
  write([&](std::string_view bytes) { require(calls.write(file.get(), bytes)); });
  require(calls.sync(file.get()));
  require(calls.rename(temporary.path(), target));
  if (const File folder = openFile(target.parent_path(), "r")) syncToDisk(folder.get());
  return {};
} catch (const std::system_error& error) {
  return failure("cannot be written: {}", error.code().message());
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

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), [](char c) { return std::tolower(c, std::locale::classic()); });
  return lower;
}

std::string extensionOf(const Path& path) { return lowerCase(path.extension().string()); }

std::string uniqueName() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}", random(), random());
}

}  // namespace hexmap
