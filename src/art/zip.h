#pragma once

#include <optional>

#include "base/bytes.h"
#include "base/progress.h"
#include "base/result.h"
#include "platform/system.h"

namespace hexmap {

// ZIP archives are read in memory, and never extracted to disk. Entries whose paths would escape the archive are
// ignored.

inline constexpr std::string_view kZipExtension = ".zip";

class ZipReader {
 public:
  static Result<std::shared_ptr<ZipReader>> open(std::string bytes);
  ZipReader(const ZipReader&) = delete;
  ZipReader& operator=(const ZipReader&) = delete;
  ~ZipReader();

  /// Returns the paths of the archive's files in alphabetical order, with `/` as the separator.
  [[nodiscard]] std::vector<std::string> names() const;
  /// Reads the ZIP entry `name`, whose letter case or Unicode form may differ. An entry of more than `limit` bytes is
  /// rejected.
  Result<std::string> read(const std::string& name, std::uintmax_t limit, const Progress& progress = {});

 private:
  struct MinizipReadState;
  explicit ZipReader(std::unique_ptr<MinizipReadState> state);

  std::unique_ptr<MinizipReadState> state_;
};

struct ZipEntry {
  std::string name;
  std::function<void(const ByteSink&)> write;
};

/// Returns the bytes of a ZIP archive. Equal entries always give equal bytes.
std::string zipped(const std::vector<ZipEntry>& entries);

/// Writes a ZIP archive that holds each of `files` at its top level, without folders.
Result<> writeZipOf(const std::vector<Path>& files, const Path& archive);

/// Returns the archive that a path leads into, such as `maps.zip` for `maps.zip/art/tree.glb`.
std::optional<Path> archiveOf(const Path& path);
/// Reads a file, which may lie inside a ZIP archive.
Result<std::string> readStored(const Path& path);

}  // namespace hexmap
