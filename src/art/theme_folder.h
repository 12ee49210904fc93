#pragma once

#include "art/zip.h"
#include "platform/files.h"
#include "theme/model.h"

namespace hexmap {

/// A file's name from a folder, with `/` and without `.` or `..`. Fails if it leads out of that, or is an address.
Result<std::string> confinedName(std::string_view name);

/// The folder of a theme, on the disk or in an archive. Nothing outside it can be read through this.
class ThemeFolder {
 public:
  static constexpr std::uintmax_t kMostBytes = 512 << 20;

  /// One that has these files alone.
  explicit ThemeFolder(std::map<std::string, std::string> files = {}) : held_(std::move(files)) {}
  explicit ThemeFolder(Path folder) : folder_(std::move(folder)) {}

  // These two find a file as `matchingName` does. Their failures start with the file's name.
  Result<std::string> read(std::string_view name);
  /// Each is decoded once.
  Result<std::shared_ptr<const Texture>> texture(std::string_view name);
  Result<std::shared_ptr<const Texture>> textureFrom(std::string bytes);

  /// A file that the user named, and not a theme. It may be a link to anywhere.
  Result<std::string> readOwn(const std::string& name, std::uintmax_t limit);

  /// Of all that has been asked for, as it was before it was read.
  [[nodiscard]] std::vector<std::pair<Path, std::optional<FileStamp>>> stamps() const {
    return {stamps_.begin(), stamps_.end()};
  }

 private:
  std::optional<Path> folder_;
  std::map<std::string, std::string> held_;
  std::optional<Result<std::shared_ptr<ZipReader>>> archive_;
  std::map<Path, std::optional<FileStamp>> stamps_;
  std::map<std::string_view, std::shared_ptr<const Texture>> textures_;  ///< By their own bytes.
};

}  // namespace hexmap
