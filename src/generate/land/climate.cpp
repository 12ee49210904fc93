#include "generate/land/climate.h"

namespace hexmap {

Climate::Climate(const WorldDraft& draft, const std::function<float(int)>& aloft)
    : shape_(draft.board.shape),
      north_(static_cast<float>(draft.recipe.northLatitude)),
      south_(static_cast<float>(draft.recipe.southLatitude)) {
  const int step = std::max(1, static_cast<int>(draft.featureSize / 24));
  samples_ = (glm::ivec2(shape_.width, shape_.height) + (step - 1)) / step;
  rain_.resize(static_cast<std::size_t>(samples_.x) * samples_.y);
  const WindDirection wind = draft.recipe.wind;
  const int along = wind == WindDirection::kWest || wind == WindDirection::kEast ? 0 : 1;
  const bool backward = wind == WindDirection::kEast || wind == WindDirection::kSouth;
  const int lines = samples_[1 - along];
  const auto lineAt = [&](int line) {
    return shape_.wrap && along == 1 ? (line + lines) % lines : std::clamp(line, 0, lines - 1);
  };
  const float stride = static_cast<float>(step) / draft.featureSize;
  /// The wind crosses the map in parallel lanes. For each lane, this holds the air's moisture (x) and the height to
  /// which the land has lifted it (y).
  std::vector<glm::vec2> air(lines, {0.9F, 0});
  // On a map that wraps, the wind is simulated twice around the world, so that the rainfall matches across the seam.
  for (int passed = 0; passed < samples_[along] * (shape_.wrap && along == 0 ? 2 : 1); ++passed) {
    const std::vector<glm::vec2> before = air;
    for (int line = 0; line < lines; ++line) {
      glm::ivec2 sample;
      sample[along] = backward ? samples_[along] - 1 - (passed % samples_[along]) : passed % samples_[along];
      sample[1 - along] = line;
      const Offset cell{sample.x * shape_.width / samples_.x, sample.y * shape_.height / samples_.y};
      const float height = aloft(draft.board.indexOf(cell));
      // Air mixes sideways, across the wind. Otherwise every peak would leave a narrow dry streak downwind.
      const glm::vec2 mixed = (before[lineAt(line - 1)] + before[line] + before[lineAt(line + 1)]) / 3.0F;
      const float lift = passed == 0 ? 0 : std::max(height - mixed.y, 0.0F);
      const float water =
          height < 0 ? glm::mix(mixed.x, 1.0F, std::min(1.0F, 5 * stride)) : glm::mix(mixed.x, 0.74F, 1.1F * stride);
      air[line] = {water * std::max(0.0F, 1 - (0.8F * lift)), std::max({mixed.y - (0.7F * stride), height, 0.0F})};
      // Around 26 degrees of latitude the air sinks, which makes a belt of deserts.
      const float belt = 1.08F - (0.48F * glm::smoothstep(17.0F, 3.0F, std::abs(latitudeAt(cell.row) - 26)));
      rain_[(sample.y * samples_.x) + sample.x] = water * belt *
                                                  (0.15F + (1.72F * static_cast<float>(draft.recipe.moisture))) *
                                                  (0.85F + std::min(0.3F, 0.2F * lift / stride));
    }
  }
}

float Climate::rainAt(Offset cell) const {
  const glm::vec2 place =
      glm::vec2(cell.col * samples_.x, cell.row * samples_.y) / glm::vec2(shape_.width, shape_.height);
  const glm::ivec2 first(place);
  const int east = first.x + 1 < samples_.x ? first.x + 1 : first.x * (shape_.wrap ? 0 : 1);
  const auto along = [&](int row) {
    const float* values = &rain_[static_cast<std::size_t>(std::min(row, samples_.y - 1)) * samples_.x];
    return glm::mix(values[first.x], values[east], place.x - static_cast<float>(first.x));
  };
  return glm::mix(along(first.y), along(first.y + 1), place.y - static_cast<float>(first.y));
}

}  // namespace hexmap
