#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

namespace hexmap {

/// The name of a file or a folder. It is `std::filesystem::path` with two differences on Windows: its text is UTF-8,
/// going in and coming out, and it keeps the two leading slashes of a UNC network path.
// NOLINTBEGIN(readability-identifier-naming): the members have the standard's names and meanings.
class Path {
 public:
  Path() = default;
  Path(std::string_view text);
  Path(const std::string& text) : Path(std::string_view(text)) {}
  Path(const char* text) : Path(std::string_view(text)) {}
  Path(const std::filesystem::path& path);

  /// Returns the path with the system's own separators.
  [[nodiscard]] std::string string() const;
  /// Returns the path with forward slashes.
  [[nodiscard]] std::string generic_string() const;
  operator std::string() const { return string(); }
  operator std::filesystem::path() const;

  [[nodiscard]] bool empty() const { return path_.empty(); }
  [[nodiscard]] bool is_absolute() const { return network_ || path_.is_absolute(); }
  [[nodiscard]] bool has_filename() const { return path_.has_filename(); }
  [[nodiscard]] bool has_parent_path() const { return path_.has_parent_path(); }
  [[nodiscard]] bool has_relative_path() const { return path_.has_relative_path(); }
  [[nodiscard]] Path filename() const { return {path_.filename(), false}; }
  [[nodiscard]] Path stem() const { return {path_.stem(), false}; }
  [[nodiscard]] Path extension() const { return {path_.extension(), false}; }
  [[nodiscard]] Path root_path() const { return {path_.root_path(), network_}; }
  [[nodiscard]] Path parent_path() const { return {path_.parent_path(), network_}; }
  [[nodiscard]] Path lexically_normal() const { return {path_.lexically_normal(), network_}; }
  [[nodiscard]] Path lexically_relative(const Path& base) const;
  [[nodiscard]] Path lexically_proximate(const Path& base) const;

  Path& replace_extension(const Path& extension);
  Path& operator+=(const Path& more);
  friend Path operator/(const Path& folder, const Path& name) {
    return name.is_absolute() ? name : Path(folder.path_ / name.path_, folder.network_);
  }
  friend bool operator==(const Path&, const Path&) = default;
  friend auto operator<=>(const Path&, const Path&) = default;

 private:
  Path(std::filesystem::path path, bool network) : path_(std::move(path)), network_(network) {}

  std::filesystem::path path_;
  /// Whether this is a UNC path, starting with two slashes. `path_` then omits the first slash.
  bool network_ = false;
};
// NOLINTEND(readability-identifier-naming)

}  // namespace hexmap
