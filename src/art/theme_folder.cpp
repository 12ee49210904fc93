#include "art/theme_folder.h"

#include <ranges>

#include "art/file_names.h"
#include "art/photo.h"
#include "base/text.h"
#include "format/json_text.h"
#include "platform/folders.h"

namespace hexmap {
namespace {

/// Returns the relative path `name` with each component in the letter case and Unicode form that it has on disk. A
/// component that matches no file is unchanged.
std::string spellingOnDisk(const Path& folder, const std::string& name) {
  Path found;
  for (const auto letters : std::views::split(name, '/')) {
    const std::string part(letters.begin(), letters.end());
    std::vector<std::string> names;
    if (const Path parent = wholePath(folder / found / "."); !pathExists(parent / part) && liesWithin(parent, folder)) {
      for (const FolderEntry& entry : listFolder(parent).value_or(std::vector<FolderEntry>()))
        names.push_back(entry.path.filename().string());
    }
    found = found / matchingName(names, part).value_or(part);
  }
  return found.generic_string();
}

}  // namespace

Result<std::string> confinedName(std::string_view name) {
  std::string slashed(name);
  std::ranges::replace(slashed, '\\', '/');
  // A colon would start a URL or end a drive letter, so no name may have one.
  if (slashed.contains("://")) return failure("hexmap opens no address on a network");
  std::string normal = Path(slashed).lexically_normal().generic_string();
  if (normal.empty() || normal.starts_with('/') || (normal + "/").starts_with("../") || normal.contains(':') ||
      normal.contains('\0'))
    return failure("it does not lie in the theme's folder or below");
  return normal;
}

Result<std::string> ThemeFolder::readOwn(const std::string& name, std::uintmax_t limit) {
  if (!folder_) return held_.contains(name) ? Result<std::string>(held_[name]) : failure("there is no such file");
  const Path path = *folder_ / name;
  const std::optional<Path> packed = archiveOf(*folder_ / "any");
  stamps_.try_emplace(packed.value_or(path), stampOf(packed.value_or(path)));
  if (!packed) return readFile(path, UINTMAX_MAX, limit);
  if (!archive_) {
    Result<std::string> bytes = readFile(*packed);
    archive_ = bytes ? ZipReader::open(std::move(*bytes)) : failure("{} {}", packed->string(), bytes.error());
  }
  if (!*archive_) return std::unexpected(archive_->error());
  return (**archive_)->read(path.lexically_relative(*packed).generic_string(), limit);
}

Result<std::string> ThemeFolder::read(std::string_view name) {
  Result<std::string> result = confinedName(name);
  if (result && folder_ && !archiveOf(*folder_ / "any")) {
    result = spellingOnDisk(*folder_, *result);
    if (!liesWithin(*folder_ / *result, *folder_))
      result = failure("it is a link that leads out of the theme's folder");
  }
  if (result) result = readOwn(*result, kMostBytes);
  return result ? std::move(result) : failure("{}: {}", jsonString(asUtf8(name.substr(0, 200))), result.error());
}

Result<std::shared_ptr<const Texture>> ThemeFolder::textureFrom(std::string bytes) {
  if (const auto known = textures_.find(bytes); known != textures_.end()) return known->second;
  const auto decoded = decodeTexture(std::move(bytes));
  if (decoded) textures_[(*decoded)->file] = *decoded;
  return decoded;
}

Result<std::shared_ptr<const Texture>> ThemeFolder::texture(std::string_view name) {
  Result<std::string> bytes = read(name);
  if (!bytes) return std::unexpected(bytes.error());
  const auto decoded = textureFrom(std::move(*bytes));
  return decoded ? decoded : failure("{}: {}", jsonString(asUtf8(name)), decoded.error());
}

}  // namespace hexmap
