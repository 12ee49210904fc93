#include "map/landscape.h"
#include "mesh/props/footprints.h"
#include "mesh/props/props.h"
#include "plan/spots.h"

namespace hexmap {

// Mountain peaks and litter (stones and tufts) are placed without a `SceneryMesherArea`, so bare ground never pays for
// one.
namespace {

/// Calls `visit(at, cell, models, tops)` for each cell of bare ground whose material has models in `slot`.
template <class Visit>
void forEachBareCell(const Map& map, CellRect rect, ThemeModelRole slot, const Visit& visit) {
  const HexTopPlacer tops(map, meshOrigin(map.grid.layout(), rect));
  forEachIn(rect, [&](Offset at) {
    const HexCell& cell = map.grid.at(at);
    if (cell.absent != 0 || cell.hasScenery()) return;
    if (const std::vector<ModelId>& models = tops.materials().of(cell)[slot]; !models.empty())
      visit(at, cell, models, tops);
  });
}

}  // namespace

bool mayHavePeaks(const Map& map, const CellSummary& extent) {
  return !map.look.plain && extent.levels.high >= kLowestPeak && extent.levels.high > extent.levels.low;
}

void addPeaks(const Map& map, CellRect rect, Props& props) {
  // A cell with higher neighbours is less likely to get a mountain peak model, and its peak is lower.
  constexpr int kMostHigher = 2;
  constexpr float kSkipPerHigher = 0.28F;
  constexpr float kSummitHeight = 1.05F;
  constexpr float kShoulderHeight = 0.86F;
  constexpr float kLeastHeight = 0.55F;
  constexpr float kMostHeight = 0.85F;
  constexpr float kHeightPerDrop = 0.05F;
  constexpr float kSizeOnWidestTop = 1.22F;
  const float size = static_cast<float>(map.style.solidFactor / GeometryStyle::kSolidFactor.max) * kSizeOnWidestTop;
  const std::size_t first = props.size();
  const auto addPeak = [&](Offset at, const HexCell& cell, const std::vector<ModelId>& models,
                           const HexTopPlacer& tops) {
    const std::optional<PeakProminence> summit = summitAt(map.grid, at);
    CellRandom random(map.style, at, CellRandom::RandomStreamPurpose::kPeaks);
    if (!summit || summit->higher > kMostHigher ||
        random.roll() < kSkipPerHigher * static_cast<float>(summit->higher) || riverEdges(map.grid, at) != 0)
      return;
    const ModelId model = models[random.below(models.size())];
    Prop& peak = props.emplace_back(
        propAt(tops.materials().theme(), model, centreOf(tops.rimOf(at, cell)), random.heading(), size));
    peak.height *= std::min(1.0F, random.between(kLeastHeight, kMostHeight) +
                                      (kHeightPerDrop * static_cast<float>(summit->drops))) *
                   (summit->higher == 0 ? kSummitHeight : kShoulderHeight);
  };
  forEachBareCell(map, rect, ThemeModelRole::kPeaks, addPeak);
  if (props.size() > first) ModelFootprints(map, rect).clear(props, first);
}

Props litterOf(const Map& map, CellRect rect) {
  constexpr float kShareOfCells = 0.3F;
  // A stone or a tuft lies between these fractions of the way from a cell's centre to a corner.
  constexpr float kNearest = 0.2F;
  constexpr float kFurthest = 0.7F;
  constexpr float kSmallest = 0.75F;
  constexpr float kLargest = 1.2F;
  Props props;
  forEachBareCell(
      map, rect, ThemeModelRole::kLitter,
      [&](Offset at, const HexCell& cell, const std::vector<ModelId>& models, const HexTopPlacer& tops) {
        CellRandom random(map.style, at, CellRandom::RandomStreamPurpose::kLitter);
        if (random.roll() > kShareOfCells || riverEdges(map.grid, at) != 0) return;
        const HexTopCorners rim = tops.rimOf(at, cell);
        const int corner = random.below(kDirections);
        const Vertex place = levelBetween(centreOf(rim), rim[corner], random.between(kNearest, kFurthest));
        const ModelId model = models[random.below(models.size())];
        const glm::vec2 facing = random.heading();
        props.push_back(propAt(tops.materials().theme(), model, place, facing, random.between(kSmallest, kLargest)));
      });
  if (!props.empty()) ModelFootprints(map, rect).clear(props);
  return props;
}

Props exportedLitter(const Map& map, CellRect rect, bool builtin) {
  const Theme& theme = themeOf(map);
  const auto isWanted = [&](ModelId id) { return theme.models[id].builtin == builtin; };
  const auto hasAny = [&](const Material& each) {
    return std::ranges::any_of(each[ThemeModelRole::kLitter], isWanted);
  };
  if (map.look.plain || std::ranges::none_of(theme.materials, hasAny)) return {};
  Props props = litterOf(map, rect);
  std::erase_if(props, [&](const Prop& prop) { return !isWanted(prop.model); });
  return props;
}

}  // namespace hexmap
