#pragma once

#include <optional>

#include "base/bytes.h"
#include "base/progress.h"
#include "base/result.h"
#include "platform/system.h"

namespace hexmap {

// Archives are read where they are. No entry's name can lead out of the archive.

inline constexpr std::string_view kZipExtension = ".zip";

class ZipReader {
 public:
  static Result<std::shared_ptr<ZipReader>> open(std::string bytes);
  ZipReader(const ZipReader&) = delete;
  ZipReader& operator=(const ZipReader&) = delete;
  ~ZipReader();

  /// Of its files, with `/`, in alphabetical order.
  [[nodiscard]] std::vector<std::string> names() const;
  /// Finds `name` as `matchingName` does. Refuses more than `limit` bytes.
  Result<std::string> read(const std::string& name, std::uintmax_t limit, const Progress& progress = {});

 private:
  struct State;
  explicit ZipReader(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

struct ZipEntry {
  std::string name;
  std::function<void(const Sink&)> write;
};

/// The same entries always give the same bytes.
std::string zipped(const std::vector<ZipEntry>& entries);

/// Writes an archive with each of `files` under its own name, without its folder.
Result<> writeZipOf(const std::vector<Path>& files, const Path& archive);

/// The archive that a path leads into, as `maps.zip/art/tree.glb` does.
std::optional<Path> archiveOf(const Path& path);
/// `readFile`, also for such a path.
Result<std::string> readStored(const Path& path);

}  // namespace hexmap
