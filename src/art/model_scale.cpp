#include "art/model_scale.h"

#include <cmath>

#include "base/interval.h"

namespace hexmap {
namespace {

/// The greatest width and height of an imported model for each `ThemeModelRole`, in hex radii. The last entry is for a
/// model that the user places by hand.
constexpr std::array<glm::vec2, kSlotNames.size() + 1> kRoomInSlots{{
    {0.6, 0.95},   ///< A tree or a bush must fit this size.
    {0.8, 0.7},    ///< A farm must fit this size.
    {0.48, 0.8},   ///< A house must fit this size.
    {0.6, 1.1},    ///< A town's hall must fit this size.
    {1.25, 2.3},   ///< A landmark must fit this size.
    {1.1, 0.38},   ///< A piece of town wall must fit this size.
    {0.4, 0.9},    ///< A tower of a town wall must fit this size.
    {0.26, 0.5},   ///< A post of a town wall must fit this size.
    {1.1, 0.6},    ///< A town gate must fit this size.
    {1, 0.4},      ///< A bridge must fit this size.
    {1.3, 2},      ///< A hex's structure must fit this size.
    {1.25, 1.5},   ///< A mountain peak must fit this size.
    {0.24, 0.25},  ///< A stone or a tuft of grass must fit this size.
    {1.1, 2},
}};

/// The theme parser rejects a model's scale outside this range.
constexpr Interval kModelScales{1e-9, 1e6};

double scaleToFit(glm::vec3 modelSize, glm::vec2 room) {
  constexpr float kThinnest = 1e-6F;
  const glm::dvec3 size = glm::max(modelSize, kThinnest);
  const double scale =
      std::clamp(std::min(room.x / std::max(size.x, size.z), room.y / size.y), kModelScales.min, kModelScales.max);
  const double lastDigit = std::pow(10, std::floor(std::log10(scale)) + 1 - kScaleDigits);
  return std::round(scale / lastDigit) * lastDigit;
}

/// Returns the ratio of the larger of two positive numbers to the smaller.
double factorBetween(double a, double b) { return std::max(a / b, b / a); }

}  // namespace

double scaleThatSuits(const ModelGeometry& geometry, std::optional<ThemeModelRole> slot) {
  return scaleToFit(geometry.max - geometry.min,
                    slot ? kRoomInSlots[static_cast<std::size_t>(*slot)] : kRoomInSlots.back());
}

// A theme file does not say which release of hexmap wrote it, so a model scale from hexmap 0.2.0 is recognised by its
// value.
std::optional<double> scaleForSkin(double stored, glm::vec3 unskinnedSize, glm::vec3 posedSize) {
  // If skinning changes a model's size by less than this factor, it only bends limbs, and the scale in the theme file
  // is right.
  constexpr double kLeastGrowth = 2;
  // If skinning changes a model's size by more than this factor, even a scale that the user chose may be corrected,
  // since no intended use of the model explains such a difference.
  constexpr double kUnmistakableGrowth = 30;
  // Two model scales count as equal within this factor, since the scale from the theme file has been rounded to a
  // float.
  constexpr double kEqualWithin = 1.00001;
  const double growth = glm::length(posedSize) / glm::length(unskinnedSize);
  if (!std::isnormal(growth) || factorBetween(growth, 1) < kLeastGrowth) return std::nullopt;

  const auto roomThatGave = [&](glm::vec3 size) {
    return std::ranges::find_if(
        kRoomInSlots, [&](glm::vec2 room) { return factorBetween(stored, scaleToFit(size, room)) < kEqualWithin; });
  };
  if (roomThatGave(posedSize) != kRoomInSlots.end()) return std::nullopt;
  if (roomThatGave(unskinnedSize) != kRoomInSlots.end()) return scaleToFit(posedSize, *roomThatGave(unskinnedSize));

  // The model's scale matches no automatic one, so the user chose it. It is assumed to be meant for the skinned or the
  // unskinned size, whichever it brings nearer to one hex radius.
  const auto misfit = [&](glm::vec3 size) { return factorBetween(stored * glm::length(size), 1); };
  if (factorBetween(growth, 1) < kUnmistakableGrowth || misfit(posedSize) <= misfit(unskinnedSize)) return std::nullopt;
  return std::clamp(stored / growth, kModelScales.min, kModelScales.max);
}

}  // namespace hexmap
