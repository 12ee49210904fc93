#include "editor/tools/game/measuring.h"

#include "analysis/sight.h"
#include "editor/tools/aim.h"
#include "plan/sight_obstacles.h"

namespace hexmap {
namespace {

void addLine(Measurement& measure, std::string_view line) {
  measure.text.append(measure.text.empty() ? "" : "\n").append(line);
}

/// Returns a phrase, such as "trees", for the obstacle in a hex that blocks a line of sight.
std::string_view obstacleIn(const Map& map, const HexCell& cell) {
  if (isFog(map, cell)) return "fog";
  const SightObstacle::Kind kind = sightObstacleIn(cell, sightHeightsOf(map.rules)).kind;
  if (kind == SightObstacle::Kind::kStructure) return "a building";
  return kind == SightObstacle::Kind::kTrees ? "trees" : "high ground";
}

}  // namespace

Option sightRadiusOption(const OptionCondition& when) {
  return {.id = kSightRadiusOption,
          .label = "As far as",
          .help = "In hexes",
          .initial = "8",
          .range = {1, 60},
          .when = when,
          .control = OptionWidget::kSlider};
}

void addRoute(const Route& route, Measurement& measure) {
  measure.route = route.places;
  if (route.places.empty()) {
    addLine(measure, route.givenUp ? "Far: click to find the route" : "No route");
  } else {
    addLine(measure, fmt::format("Route of {} {}, cost {:.10g}", route.places.size() - 1,
                                 route.places.size() == 2 ? "step" : "steps", route.cost));
  }
}

void addSight(const Map& map, Offset from, Offset to, Measurement& measure) {
  const SightLine sight = sightLine(map, from, to);
  measure.line = {from, sight.end};
  CellSet blockers;
  for (const Offset cell : sight.blockers) blockers.insert(cell);
  measure.blocked = std::move(blockers);
  addLine(measure, sight.blockers.empty()
                       ? "In sight"
                       : fmt::format("Out of sight: {} at {}", obstacleIn(map, map.grid.at(sight.blockers.front())),
                                     placeName(map, sight.blockers.front())));
}

Tool withPin(Tool tool,
             const std::function<Measurement(const ReadOnlyToolContext&, Offset, std::optional<Offset>)>& measure) {
  tool.forPlayers = true;
  tool.preview = [measure](const ReadOnlyToolContext& view, const ToolInput& input) {
    const Offset from = pinOf(view).value_or(input.cell);
    return ToolPreview{.cells = CellSet(rectOf(from)) | CellSet(rectOf(input.cell)),
                       .measure = measure(view, from, from == input.cell ? std::nullopt : std::optional(input.cell))};
  };
  tool.rest = [measure](const ReadOnlyToolContext& view) {
    const std::optional<Offset> pin = pinOf(view);
    return pin ? ToolPreview{.cells = CellSet(rectOf(*pin)), .measure = measure(view, *pin, std::nullopt)}
               : ToolPreview{};
  };
  tool.begin = [](ToolContext& context, const ToolInput& input) {
    context.open.tools.state = pinOf(context) == input.cell ? std::any() : input.cell;
    return nullptr;
  };
  return tool;
}

}  // namespace hexmap
