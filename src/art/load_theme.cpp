#include "art/load_theme.h"

#include <fmt/format.h>

#include "art/model_reader.h"

namespace hexmap {

Theme themeFromText(Result<std::string> text, ThemeFolder& folder, const Progress& progress) {
  // Materials come after the models, which have the whole share.
  const auto texture = [&](const std::string& name) {
    report(progress, 1, 1);
    return folder.texture(name);
  };
  return buildTheme(std::move(text), {std::bind_front(readModel, std::ref(folder)), texture}, progress);
}

std::shared_ptr<const Theme> loadTheme(const std::string& name, const Progress& progress) {
  constexpr std::size_t kMostProblems = 12;
  constexpr std::uintmax_t kMostBytes = 4 << 20;
  if (builtinThemeNamed(name)) return nullptr;
  const Path path(name);
  ThemeFolder folder(path.parent_path());
  Theme theme =
      themeFromText(extensionOf(path) == kThemeExtension
                        ? folder.readOwn(path.filename().string(), kMostBytes)
                        : failure("a theme is one of {}, or a {} file", fmt::join(kThemeNames, ", "), kThemeExtension),
                    folder, progress);
  theme.name = name;
  theme.isOutdated = [stamps = folder.stamps()] {
    return std::ranges::any_of(stamps, [](const auto& file) { return stampOf(file.first) != file.second; });
  };
  if (const std::size_t count = theme.problems.size(); count > kMostProblems) {
    theme.problems.resize(kMostProblems);
    theme.problems.back() = fmt::format("and {} more problems", count - kMostProblems + 1);
  }
  for (std::string& problem : theme.problems) problem = fmt::format("{}: {}", path.filename().string(), problem);
  return std::make_shared<const Theme>(std::move(theme));
}

}  // namespace hexmap
