#include "exchange/heights/cell_means.h"

#include "hex/plane.h"

namespace hexmap {

CellHeightAverager::CellHeightAverager(ImageSize picture, GridShape shape, std::optional<double> hexPixels,
                                       HeightCodeRange ground, std::optional<double> sea)
    : shape_(shape),
      picture_(picture.width, picture.height),
      ground_(ground),
      sea_(sea),
      sums_(shape.bounds().area()),
      water_(sea ? sums_.size() : 0) {
  if (hexPixels) {
    pixelsPerCell_ = cellPitch(shape.layout) * (*hexPixels / kCellWidth);
    firstCentre_ = 1.0 / glm::dvec2(latticePitch(shape.layout));
  } else {
    const glm::dvec2 stagger = shape.layout.pointy() ? glm::dvec2(0.5, 0) : glm::dvec2(0, 0.5);
    pixelsPerCell_ = picture_ / (glm::dvec2(shape.width, shape.height) + stagger);
    half_ = glm::max(pixelsPerCell_, 1.0) / 2.0;
  }
}

void CellHeightAverager::add(const PixelRow& row, std::span<const int> codes) {
  const double reach = half_.y + 1;
  const CellRect near{{0, static_cast<int>((row.y - reach) / pixelsPerCell_.y) - 1},
                      {shape_.width, static_cast<int>((row.y + reach) / pixelsPerCell_.y) + 1}};
  forEachIn(overlap(near, shape_.bounds()), [&](Offset cell) {
    const auto [low, high] = rectangleOf(cell);
    const double down = std::min(row.y + 1.0, high.y) - std::max<double>(row.y, low.y);
    if (down <= 0) return;
    double sum = 0;
    double missing = 0;
    double water = 0;
    for (int i = std::max(0, (static_cast<int>(low.x) - row.left + row.step - 1) / row.step); i < std::ssize(codes);
         ++i) {
      const double x = row.left + (i * row.step);
      if (x >= high.x) break;
      const double share = std::min(x + 1, high.x) - std::max(x, low.x);
      if (ground_.holds(codes[i])) {
        sum += codes[i] * share;
        if (sea_ && codes[i] <= *sea_) water += share;
      } else {
        missing += share;
        if (codes[i] != kNoData) withStrays_.insert(cell);
      }
    }
    sums_[indexOf(cell)] += sum * down;
    if (sea_) water_[indexOf(cell)] += static_cast<float>(water * down);
    if (missing == 0) return;
    missing_.resize(sums_.size());
    missing_[indexOf(cell)] += static_cast<float>(missing * down);
  });
}

double CellHeightAverager::weightOf(Offset cell) const {
  // A cell counts as having no height data if a smaller share of its pixels than this is valid, since so little may be
  // rounding error.
  constexpr double kLeastShare = 0.01;
  const auto [low, high] = rectangleOf(cell);
  const double area = (high.x - low.x) * (high.y - low.y);
  const double weight = area - (missing_.empty() ? 0.0F : missing_[indexOf(cell)]);
  return weight > kLeastShare * area ? weight : 0;
}

std::optional<double> CellHeightAverager::at(Offset cell) const {
  if (const double weight = weightOf(cell); weight > 0) return sums_[indexOf(cell)] / weight;
  // If the map is finer than its heightmap, one outlier pixel can cover many cells, so the search for valid neighbours
  // reaches further.
  const int furthest =
      withStrays_.contains(cell) ? 2 + static_cast<int>(2 / std::min(pixelsPerCell_.x, pixelsPerCell_.y)) : 0;
  for (int reach = 1; reach <= furthest; reach *= 2) {
    double sum = 0;
    double weights = 0;
    for (const Axial step : kSteps) {
      const Offset near = toOffset(shape_.layout, toAxial(shape_.layout, cell) + Axial{step.q * reach, step.r * reach});
      if (!shape_.contains(near) || weightOf(near) == 0) continue;
      sum += sums_[indexOf(near)];
      weights += weightOf(near);
    }
    if (weights > 0) return sum / weights;
  }
  return std::nullopt;
}

bool CellHeightAverager::wet(Offset cell) const {
  if (!sea_) return false;
  const double weight = weightOf(cell);
  return weight > 0 ? 2 * static_cast<double>(water_[indexOf(cell)]) >= weight : at(cell).value_or(*sea_) <= *sea_;
}

std::pair<glm::dvec2, glm::dvec2> CellHeightAverager::rectangleOf(Offset cell) const {
  const glm::dvec2 centre =
      ((glm::dvec2(latticeCentre(shape_.layout, cell)) / glm::dvec2(latticePitch(shape_.layout))) + firstCentre_) *
      pixelsPerCell_;
  return {glm::max(centre - half_, 0.0), glm::min(centre + half_, picture_)};
}

}  // namespace hexmap
