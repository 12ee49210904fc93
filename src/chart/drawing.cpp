#include "chart/drawing.h"

namespace hexmap {

void VectorPath::addLine(std::span<const glm::dvec2> points) {
  for (const glm::dvec2& point : points)
    steps.emplace_back(&point == points.data() ? PathCommand::kMove : PathCommand::kLine, point);
}

void VectorPath::addPolygon(std::span<const glm::dvec2> points) {
  addLine(points);
  steps.emplace_back(PathCommand::kClose, glm::dvec2());
}

void VectorPath::addBox(glm::dvec2 least, glm::dvec2 most) {
  addPolygon(std::array{least, glm::dvec2(most.x, least.y), most, glm::dvec2(least.x, most.y)});
}

void VectorPath::addSpline(std::span<const glm::dvec2> points) {
  steps.emplace_back(PathCommand::kMove, points.front());
  for (std::size_t i = 1; i + 1 < points.size(); ++i) {
    steps.emplace_back(PathCommand::kControl, points[i]);
    steps.emplace_back(PathCommand::kLine, i + 2 < points.size() ? (points[i] + points[i + 1]) / 2.0 : points.back());
  }
}

void VectorPath::addShape(const IconShape& shape, glm::dvec2 centre, double side) {
  const std::vector<IconShape::IconOutlinePoint>& points = shape.points;
  const auto placeOf = [&](std::size_t i) {
    return centre + (((points[i % points.size()].place / MapIcon::kSide) - 0.5) * side);
  };
  // Returns where the segment for point `i` of the icon's outline starts, or the point itself if it is not a control
  // point.
  const auto before = [&](std::size_t i) {
    if (!points[i % points.size()].control) return placeOf(i);
    const std::size_t last = i + points.size() - 1;
    return points[last % points.size()].control ? (placeOf(last) + placeOf(i)) / 2.0 : placeOf(last);
  };
  steps.emplace_back(PathCommand::kMove, before(0));
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (points[i].control)
      steps.insert(steps.end(), {{PathCommand::kControl, placeOf(i)}, {PathCommand::kLine, before(i + 1)}});
    if (!points[i].control && i > 0 && !points[i - 1].control) steps.emplace_back(PathCommand::kLine, placeOf(i));
  }
  if (shape.width == 0) steps.emplace_back(PathCommand::kClose, glm::dvec2());
}

Colour mixed(Colour from, Colour to, double share) {
  const glm::u8vec3 mix(
      glm::clamp(glm::mix(glm::dvec3(from.r, from.g, from.b), glm::dvec3(to.r, to.g, to.b), share) + 0.5, 0.0, 255.0));
  return {mix.r, mix.g, mix.b};
}

void fill(Drawing& drawing, VectorPath path, OverlayColour tint) {
  if (!path.steps.empty()) drawing.emplace_back(StyledPath{std::move(path), tint});
}

void stroke(Drawing& drawing, VectorPath path, OverlayColour tint, double width, double dash) {
  if (!path.steps.empty()) drawing.emplace_back(StyledPath{std::move(path), {}, tint, width, dash});
}

void addIcon(Drawing& drawing, std::string_view shapes, glm::dvec2 centre, double side, Colour ink, Colour ground) {
  for (const IconShape& shape : parseShapes(shapes)) {
    VectorPath path;
    path.addShape(shape, centre, side);
    const OverlayColour tint = opaque(shape.erases ? ground : ink);
    shape.width > 0 ? stroke(drawing, path, tint, shape.width * side / MapIcon::kSide) : fill(drawing, path, tint);
  }
}

}  // namespace hexmap
