#include "art/model_scale.h"

#include <cmath>

#include "base/interval.h"

namespace hexmap {
namespace {

/// The width and the height that a model may have in each slot, in hex radii. The last is for a placed model.
constexpr std::array<glm::vec2, kSlotNames.size() + 1> kRoomInSlots{{
    {0.6, 0.95},   // This is the room for a tree or a bush.
    {0.8, 0.7},    // This is the room for a farm.
    {0.48, 0.8},   // This is the room for a house.
    {0.6, 1.1},    // This is the room for a hall.
    {1.25, 2.3},   // This is the room for a landmark.
    {1.1, 0.38},   // This is the room for a piece of town wall.
    {0.4, 0.9},    // This is the room for a wall's tower.
    {0.26, 0.5},   // This is the room for a wall's post.
    {1.1, 0.6},    // This is the room for a town gate.
    {1, 0.4},      // This is the room for a bridge.
    {1.3, 2},      // This is the room for a structure.
    {1.25, 1.5},   // This is the room for a mountain peak.
    {0.24, 0.25},  // This is the room for a stone or a tuft.
    {1.1, 2},
}};

/// A theme refuses a scale outside this range.
constexpr Interval kModelScales{1e-9, 1e6};

double scaleToFit(glm::vec3 modelSize, glm::vec2 room) {
  constexpr float kThinnest = 1e-6F;
  const glm::dvec3 size = glm::max(modelSize, kThinnest);
  const double scale =
      std::clamp(std::min(room.x / std::max(size.x, size.z), room.y / size.y), kModelScales.min, kModelScales.max);
  const double lastDigit = std::pow(10, std::floor(std::log10(scale)) + 1 - kScaleDigits);
  return std::round(scale / lastDigit) * lastDigit;
}

/// Returns how many times the larger of two positive numbers is the smaller one.
double factorBetween(double a, double b) { return std::max(a / b, b / a); }

}  // namespace

double scaleThatSuits(const ModelGeometry& geometry, std::optional<ModelSlot> slot) {
  return scaleToFit(geometry.max - geometry.min,
                    slot ? kRoomInSlots[static_cast<std::size_t>(*slot)] : kRoomInSlots.back());
}

// A theme does not say which release of hexmap wrote it, so an outdated scale is recognised by its value.
std::optional<double> scaleForSkin(double stored, glm::vec3 unskinnedSize, glm::vec3 posedSize) {
  // A skin that changes the size by less than this factor only bends limbs, and the stored scale is right.
  constexpr double kLeastGrowth = 2;
  // If a skin changes a model's size by more than this factor, no choice of slot explains the difference.
  constexpr double kUnmistakableGrowth = 30;
  // Two scales count as equal within this factor, since a stored scale has been rounded to a float.
  constexpr double kEqualWithin = 1.00001;
  const double growth = glm::length(posedSize) / glm::length(unskinnedSize);
  if (!std::isnormal(growth) || factorBetween(growth, 1) < kLeastGrowth) return std::nullopt;

  const auto roomThatGave = [&](glm::vec3 size) {
    return std::ranges::find_if(
        kRoomInSlots, [&](glm::vec2 room) { return factorBetween(stored, scaleToFit(size, room)) < kEqualWithin; });
  };
  if (roomThatGave(posedSize) != kRoomInSlots.end()) return std::nullopt;
  if (roomThatGave(unskinnedSize) != kRoomInSlots.end()) return scaleToFit(posedSize, *roomThatGave(unskinnedSize));

  // The user has chosen the scale, for whichever of the two sizes it brings nearer to one hex radius.
  const auto misfit = [&](glm::vec3 size) { return factorBetween(stored * glm::length(size), 1); };
  if (factorBetween(growth, 1) < kUnmistakableGrowth || misfit(posedSize) <= misfit(unskinnedSize)) return std::nullopt;
  return std::clamp(stored / growth, kModelScales.min, kModelScales.max);
}

}  // namespace hexmap
