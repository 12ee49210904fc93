#pragma once

#include "art/zip.h"
#include "platform/files.h"
#include "theme/model.h"

namespace hexmap {

/// Normalises a relative path, so that it has `/` and no `.` or `..`. Fails if the path leads out of its folder, or is
/// a URL.
Result<std::string> confinedName(std::string_view name);

/// Reads the files in a theme's folder, on the disk or in an archive. A theme cannot name a file outside its folder.
class ThemeFolder {
 public:
  static constexpr std::uintmax_t kMostBytes = 512 << 20;

  /// Makes a folder in memory that holds only `files`, by name.
  explicit ThemeFolder(std::map<std::string, std::string> files = {}) : held_(std::move(files)) {}
  explicit ThemeFolder(Path folder) : folder_(std::move(folder)) {}

  // `read` and `texture` forgive letter case as `matchingName` does. Their failures start with the file's name.
  Result<std::string> read(std::string_view name);
  /// A texture is decoded only once, however often it is asked for.
  Result<std::shared_ptr<const Texture>> texture(std::string_view name);
  Result<std::shared_ptr<const Texture>> textureFrom(std::string bytes);

  /// Reads a file that the user chose, and not one that a theme names. Such a file may be a link to anywhere.
  Result<std::string> readOwn(const std::string& name, std::uintmax_t limit);

  /// Returns the size and time that each requested file had just before it was read.
  [[nodiscard]] std::vector<std::pair<Path, std::optional<FileStamp>>> stamps() const {
    return {stamps_.begin(), stamps_.end()};
  }

 private:
  std::optional<Path> folder_;
  std::map<std::string, std::string> held_;
  std::optional<Result<std::shared_ptr<ZipReader>>> archive_;
  std::map<Path, std::optional<FileStamp>> stamps_;
  /// The key of each decoded texture is the bytes of its file.
  std::map<std::string_view, std::shared_ptr<const Texture>> textures_;
};

}  // namespace hexmap
