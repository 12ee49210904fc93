#pragma once

#include "art/zip.h"
#include "platform/files.h"
#include "theme/model.h"

namespace hexmap {

/// Normalises a relative path to use `/` as its separator, with no `.` or `..` components. Fails if the path is
/// absolute, escapes the folder that it is relative to, or is a URL.
Result<std::string> confinedName(std::string_view name);

/// Reads the files in a theme's folder, on the disk or in an archive. A theme cannot name a file outside its folder.
class ThemeFolder {
 public:
  static constexpr std::uintmax_t kMostBytes = 512 << 20;

  /// Makes a virtual theme folder in memory. `files` maps each file's name to its contents.
  explicit ThemeFolder(std::map<std::string, std::string> files = {}) : held_(std::move(files)) {}
  explicit ThemeFolder(Path folder) : folder_(std::move(folder)) {}

  // `read` and `texture` find a file even if its name differs in letter case or Unicode form. Their error messages
  // start with the file's name.
  Result<std::string> read(std::string_view name);
  /// A texture is decoded only once, however often it is asked for.
  Result<std::shared_ptr<const Texture>> texture(std::string_view name);
  Result<std::shared_ptr<const Texture>> textureFrom(std::string bytes);

  /// Reads a file that the user chose directly. Unlike a file that a theme refers to, it may be a symbolic link to
  /// anywhere.
  Result<std::string> readOwn(const std::string& name, std::uintmax_t limit);

  /// Returns the size and modification time that each requested file had just before it was read.
  [[nodiscard]] std::vector<std::pair<Path, std::optional<FileTimeAndSize>>> stamps() const {
    return {stamps_.begin(), stamps_.end()};
  }

 private:
  std::optional<Path> folder_;
  std::map<std::string, std::string> held_;
  std::optional<Result<std::shared_ptr<ZipReader>>> archive_;
  std::map<Path, std::optional<FileTimeAndSize>> stamps_;
  /// A cache of decoded textures, keyed by the contents of their image files.
  std::map<std::string_view, std::shared_ptr<const Texture>> textures_;
};

}  // namespace hexmap
