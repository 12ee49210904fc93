#include "platform/path.h"

namespace hexmap {
namespace {

namespace fs = std::filesystem;

constexpr char kSeparator = fs::path::preferred_separator;

bool startsOnNetwork(std::string_view text) {
  return kSeparator == '\\' && text.size() > 2 && text.find_first_not_of("/\\") == 2;
}

std::string textOf(const std::u8string& text) { return {text.begin(), text.end()}; }

}  // namespace

Path::Path(std::string_view text)
    : path_(std::u8string(text.begin() + (startsOnNetwork(text) ? 1 : 0), text.end())),
      network_(startsOnNetwork(text)) {}

Path::Path(const fs::path& path) : Path(textOf(path.u8string())) {}

std::string Path::string() const {
  return std::string(network_ ? 1 : 0, kSeparator) + textOf(fs::path(path_).make_preferred().u8string());
}

std::string Path::generic_string() const { return (network_ ? "/" : "") + textOf(path_.generic_u8string()); }

Path::operator fs::path() const { return network_ ? fs::path("\\") += path_ : path_; }

Path Path::lexically_relative(const Path& base) const {
  return {network_ == base.network_ ? path_.lexically_relative(base.path_) : fs::path(), false};
}

Path Path::lexically_proximate(const Path& base) const {
  const Path relative = lexically_relative(base);
  return relative.empty() ? *this : relative;
}

Path& Path::replace_extension(const Path& extension) {
  path_.replace_extension(extension.path_);
  return *this;
}

Path& Path::operator+=(const Path& more) {
  path_ += more.path_;
  return *this;
}

}  // namespace hexmap
