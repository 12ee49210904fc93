#include "art/load_theme.h"

#include <fmt/format.h>

#include "art/model_reader.h"
#include "art/model_scale.h"
#include "art/theme_text.h"

namespace hexmap {
namespace {

/// Maps each loaded model file to the size of its bounding box before skinning. A model without a glTF skin has no
/// value.
using UnskinnedModelSizes = std::map<std::string, std::optional<glm::vec3>>;

/// Returns the theme's text with the scales that hexmap 0.2.0 stored for rigged models corrected.
std::string withScalesForSkins(const Theme& theme, UnskinnedModelSizes& unskinnedSizes) {
  std::string text = theme.text;
  for (const Model& model : theme.models) {
    const ModelGeometry& posed = *model.geometry;
    if (posed.files.empty() || !unskinnedSizes[posed.files.front()]) continue;
    if (const auto scale = scaleForSkin(model.scale, *unskinnedSizes[posed.files.front()], posed.max - posed.min))
      text = withJsonAt(text, {"models", model.name, "scale"}, fmt::format("{:.{}g}", *scale, kScaleDigits));
  }
  return text;
}

}  // namespace

Theme themeFromText(Result<std::string> text, ThemeFolder& folder, const Progress& progress) {
  UnskinnedModelSizes unskinnedSizes;
  const auto model = [&](const std::string& name, const std::function<void(const std::string&)>& note) {
    return readModel(folder, name, note, &unskinnedSizes[confinedName(name).value_or("")]);
  };
  // The progress bar counts only a theme's models. Loading a texture reports progress just so that the user can cancel.
  const auto texture = [&](const std::string& name) {
    report(progress, 1, 1);
    return folder.texture(name);
  };
  Theme theme = buildTheme(std::move(text), {model, texture}, progress);
  // Outdated model scales are corrected only in memory. The theme's file is updated when the user next changes the
  // theme.
  if (std::string corrected = withScalesForSkins(theme, unskinnedSizes); corrected != theme.text)
    theme = buildTheme(std::move(corrected), {model, texture}, progress);
  return theme;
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
