#include "theme/landmarks.h"

#include <fmt/format.h>

#include "base/text.h"

namespace hexmap {

std::string landmarkName(const Theme& theme, const Material& material, int kind) {
  constexpr std::size_t kLongestName = 40;
  const std::vector<ModelId>& models = material[ThemeModelRole::kLandmarks];
  std::string name(models.empty() ? "" : headOf(theme.models[models[(kind - 1) % models.size()]].name, kLongestName));
  // Imported models are named after their files, and file names often have underscores for spaces.
  std::ranges::replace(name, '_', ' ');
  return name.empty() ? fmt::format("landmark {}", kind) : name;
}

std::vector<std::string> landmarkLabels(const Theme& theme) {
  std::vector<std::string> labels;
  for (int kind = 1; kind <= kLandmarkKinds; ++kind) {
    std::string label = landmarkName(theme, theme.materials.front(), kind);
    if (label[0] >= 'a' && label[0] <= 'z') label[0] = static_cast<char>(label[0] - 'a' + 'A');
    labels.push_back(std::ranges::count(labels, label) == 0 ? label : fmt::format("{} {}", label, kind));
  }
  return labels;
}

}  // namespace hexmap
