#include "generate/stages.h"

namespace hexmap {

Climate::Climate(const Plan& plan, const PerCell<float>& heights)
    : plan_(plan),
      step_(std::max(1, static_cast<int>(plan.featureSize / 24))),
      samples_((plan.shape.width / step_) + 2, (plan.shape.height / step_) + 2),
      rain_(static_cast<std::size_t>(samples_.x) * samples_.y) {
  const int along = plan.wind == Wind::kWest || plan.wind == Wind::kEast ? 0 : 1;
  const bool backward = plan.wind == Wind::kEast || plan.wind == Wind::kSouth;
  const int lines = samples_[1 - along];
  const float stride = static_cast<float>(step_) / plan.featureSize;

  /// What the wind carries along one line: its water, and the height that it has been lifted to.
  std::vector<glm::vec2> air(lines, {1, 0});
  for (int passed = 0; passed < samples_[along]; ++passed) {
    const std::vector<glm::vec2> before = air;
    for (int line = 0; line < lines; ++line) {
      glm::ivec2 sample;
      sample[along] = backward ? samples_[along] - 1 - passed : passed;
      sample[1 - along] = line;
      const float height =
          heights[plan.indexOf(clamped({sample.x * step_, sample.y * step_}, plan.shape.bounds()))] / plan.peak;
      // Neighbouring lines mix, or every peak would trail a streak.
      const glm::vec2 mixed =
          (before[std::max(line - 1, 0)] + before[line] + before[std::min(line + 1, lines - 1)]) / 3.0F;
      const float lift = passed == 0 ? 0 : std::max(height - mixed.y, 0.0F);
      const float water =
          height < 0 ? glm::mix(mixed.x, 1.0F, std::min(1.0F, 5 * stride)) : glm::mix(mixed.x, 0.72F, 1.1F * stride);
      air[line] = {water * std::max(0.0F, 1 - (0.95F * lift)), std::max({mixed.y - (0.7F * stride), height, 0.0F})};
      rain_[(sample.y * samples_.x) + sample.x] = water * (0.25F + (1.3F * static_cast<float>(plan.moisture))) *
                                                  (0.85F + std::min(0.4F, 0.25F * lift / stride));
    }
  }
}

float Climate::rainAt(Offset cell) const {
  const glm::vec2 share = glm::vec2(cell.col % step_, cell.row % step_) / static_cast<float>(step_);
  const float* north = &rain_[(cell.row / step_ * samples_.x) + (cell.col / step_)];
  const float* south = north + samples_.x;
  return glm::mix(glm::mix(north[0], north[1], share.x), glm::mix(south[0], south[1], share.x), share.y);
}

float Climate::warmthAt(Offset cell, float height) const {
  const double latitude = glm::mix(plan_.northLatitude, plan_.southLatitude, (cell.row + 0.5) / plan_.shape.height);
  const float aloft = std::max(height, 0.0F) / plan_.peak;
  return 1 - static_cast<float>(std::abs(latitude) / 90) - (0.55F * aloft * aloft);
}

}  // namespace hexmap
