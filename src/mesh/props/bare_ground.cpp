#include "map/landscape.h"
#include "mesh/props/footprints.h"
#include "mesh/props/props.h"

namespace hexmap {

// These need no patch, which most bare ground would have only for their sake.
namespace {

constexpr int kLowestPeak = 3;

/// Calls `visit(at, cell, models, tops)` for the cells that have nothing on them, and a material with that slot.
template <class Visit>
void forEachBareCell(const Map& map, CellRect rect, Slot slot, const Visit& visit) {
  const Tops tops(map, meshOrigin(map.grid.layout(), rect));
  forEachIn(rect, [&](Offset at) {
    const HexCell& cell = map.grid.at(at);
    if (cell.absent != 0 || cell.hasScenery()) return;
    if (const std::vector<ModelId>& models = tops.dress().of(cell)[slot]; !models.empty())
      visit(at, cell, models, tops);
  });
}

}  // namespace

bool mayHavePeaks(const Map& map, const Extent& extent) {
  return !map.look.plain && extent.levels.high >= kLowestPeak && extent.levels.high > extent.levels.low;
}

void addPeaks(const Map& map, CellRect rect, Props& props) {
  const auto size = static_cast<float>(map.style.solidFactor / Style::kSolidFactor.max);
  const std::size_t first = props.size();
  forEachBareCell(map, rect, Slot::kPeaks,
                  [&](Offset at, const HexCell& cell, const std::vector<ModelId>& models, const Tops& tops) {
                    if (cell.level() < kLowestPeak) return;
                    int drops = 0;
                    int higher = 0;
                    map.grid.topology().forEachNeighbour(at, [&](int, Offset next) {
                      drops += std::max(0, cell.level() - map.grid.at(next).level());
                      higher += map.grid.at(next).level() > cell.level() ? 1 : 0;
                    });
                    CellDice dice(map.style, at, 1);
                    if (drops == 0 || higher > 2 || dice.roll() < 0.28F * static_cast<float>(higher) ||
                        riverEdges(map.grid, at) != 0)
                      return;
                    const ModelId model = models[dice.below(models.size())];
                    Prop& peak = props.emplace_back(propAt(tops.dress().theme(), model, centreOf(tops.rimOf(at, cell)),
                                                           dice.heading(), size * 1.22F));
                    // Summits stand the tallest, and shoulders the lowest.
                    peak.height *= std::min(1.0F, dice.between(0.55F, 0.85F) + (0.05F * static_cast<float>(drops))) *
                                   (higher == 0 ? 1.05F : 0.86F);
                  });
  if (props.size() > first) Footprints(map, rect).clear(props, first);
}

Props litterOf(const Map& map, CellRect rect) {
  constexpr float kShare = 0.3F;
  Props props;
  forEachBareCell(map, rect, Slot::kLitter,
                  [&](Offset at, const HexCell& cell, const std::vector<ModelId>& models, const Tops& tops) {
                    CellDice dice(map.style, at, 2);
                    if (dice.roll() > kShare || riverEdges(map.grid, at) != 0) return;
                    const Rim rim = tops.rimOf(at, cell);
                    const int corner = dice.below(kDirections);
                    const Vertex place = levelBetween(centreOf(rim), rim[corner], dice.between(0.2F, 0.7F));
                    const ModelId model = models[dice.below(models.size())];
                    const glm::vec2 facing = dice.heading();
                    props.push_back(propAt(tops.dress().theme(), model, place, facing, dice.between(0.75F, 1.2F)));
                  });
  if (!props.empty()) Footprints(map, rect).clear(props);
  return props;
}

Props exportedLitter(const Map& map, CellRect rect, bool builtin) {
  const Theme& theme = themeOf(map);
  const auto isWanted = [&](ModelId id) { return theme.models[id].builtin == builtin; };
  const auto hasAny = [&](const Material& each) { return std::ranges::any_of(each[Slot::kLitter], isWanted); };
  if (map.look.plain || std::ranges::none_of(theme.materials, hasAny)) return {};
  Props props = litterOf(map, rect);
  std::erase_if(props, [&](const Prop& prop) { return !isWanted(prop.model); });
  return props;
}

}  // namespace hexmap
