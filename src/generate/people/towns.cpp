#include <iterator>

#include "edit/town.h"
#include "format/json_text.h"
#include "generate/people/names.h"
#include "generate/people/nearby.h"
#include "generate/people/people.h"
#include "generate/people/town_roads.h"
#include "generate/people/town_sites.h"

namespace hexmap {
namespace {

struct PlannedTown {
  int cell;
  TownSize size;
  TownLocationKind setting = TownLocationKind::kInland;
  bool old = false;  ///< Whether the town was on the map before the generator ran.
};

/// Returns the least distance allowed between a town of size `a` and one of size `b`, in cell widths.
float roomBetween(TownSize a, TownSize b) {
  constexpr std::array kOwn{1.6F, 2.6F, 3.4F};
  const float room = kOwn[static_cast<std::size_t>(a)] + kOwn[static_cast<std::size_t>(b)];
  return a == b && a != TownSize::kVillage ? 2 * room : room;
}

class TownBuilder {
 public:
  explicit TownBuilder(WorldDraft& draft)
      : draft_(draft),
        board_(draft.board),
        // Towns are sparser on a large map, which would otherwise look like one suburb.
        cellsEach_(glm::mix(140.0, 520.0, glm::smoothstep(8e3, 2e5, 1.0 * board_.openCount())) * 0.5 /
                   draft.recipe.towns),
        reach_(std::clamp(2.7F * std::sqrt(static_cast<float>(cellsEach_)), 14.0F, 60.0F)),
        nearby_(board_, reach_) {
    for (const Marker& marker : *draft.map.markers) {
      if (!draft.window.contains(marker.cell)) continue;
      const int index = draft.indexOf(marker.cell);
      if (draft.cells[index].buildings > 0) add({.cell = index, .size = TownSize::kTown, .old = true});
    }
  }

  void choose(const Progress& progress) {
    const double wanted =
        std::max(1.0, draft_.dryCount() / cellsEach_ * (draft_.recipe.preset == WorldPreset::kDry ? 0.55 : 1));
    const auto old = static_cast<double>(towns_.size());
    const std::vector<TownSite> sites = findTownSites(draft_, std::min(1.0, 90 / cellsEach_), partOf(progress, 0, 0.5));
    // The best locations get the largest towns. In a first pass, no one kind of location, such as harbours, may get
    // more than 30% of the towns.
    for (const auto& [size, share] :
         {std::pair{TownSize::kCity, 0.13}, {TownSize::kTown, 0.42}, {TownSize::kVillage, 1.0}}) {
      std::array<double, kSettingNames.size()> counts{};
      for (const double most : {0.3 * share * wanted, HUGE_VAL}) {
        report(progress, 1 + share, 2);
        for (auto site = sites.begin();
             site != sites.end() && static_cast<double>(towns_.size()) - old < (share * wanted) - 0.4; ++site) {
          double& count = counts[static_cast<std::size_t>(site->setting)];
          if (count >= most || !fits(site->cell, size)) continue;
          for (const HexTransform transform : board_.transforms())
            add({board_.imageOf(site->cell, transform), size, site->setting});
          count += board_.order();
        }
      }
    }
  }

  /// Lays a road between each two nearby towns, unless a third town is nearer to both.
  void connect(const Progress& progress) {
    TownRoadBuilder roadBuilder(draft_);
    SortKeysWithIndices near;
    for (int own = 0; own < std::ssize(towns_); ++own) {
      report(progress, own, towns_.size());
      const int cell = towns_[own].cell;
      if (towns_[own].old || board_.sourceOf(cell).first != cell) continue;
      near.clear();
      nearby_.forEachNear(cell, [&](int other, float away) {
        if (other != own && away < reach_) near.emplace_back(away, other);
      });
      std::ranges::sort(near);
      for (auto link = near.begin(); link != near.end(); ++link) {
        const int goal = towns_[link->second].cell;
        const auto between = [&](const auto& third) {
          return board_.distanceBetween(towns_[third.second].cell, goal) < 0.92F * static_cast<float>(link->first);
        };
        if ((link->second > own || towns_[link->second].old) && std::none_of(near.begin(), link, between))
          roadBuilder.connect(cell, goal);
      }
    }
  }

  void build() {
    if (std::ranges::all_of(towns_, &PlannedTown::old)) return;
    streets_ = draft_.terrain("town");
    fields_ = draft_.terrain("farmland");
    std::ranges::transform(draft_.kinds(), std::back_inserter(fertility_), fertilityOf);
    PlaceNameGenerator names(draft_, GeneratorStage::kTowns);
    Markers markers;
    for (const PlannedTown& town : towns_) {
      if (town.old) continue;
      board_.forEachWithin(town.cell, reachOf(town.size), [&](int index, int ring) { buildOn(index, town, ring); });
      addLandmark(town);
      markers.push_back(markerOf(town, names));
    }
    draft_.addMarkers(markers);
  }

 private:
  void add(const PlannedTown& town) {
    nearby_.add(town.cell, static_cast<int>(towns_.size()));
    towns_.push_back(town);
  }

  [[nodiscard]] bool fits(int cell, TownSize size) const {
    bool free = true;
    nearby_.forEachNear(cell,
                        [&](int other, float away) { free = free && away >= roomBetween(size, towns_[other].size); });
    for (const HexTransform transform : std::span(board_.transforms()).subspan(1))
      free = free &&
             board_.distanceBetween(cell, board_.imageOf(cell, transform)) >= 2 * roomBetween(size, TownSize::kVillage);
    return free;
  }

  [[nodiscard]] bool mayBuild(int index, const PlannedTown& town) const {
    const HexCell& cell = draft_.cells[index];
    return board_.open(index) && cell.water == 0 && !isBuiltOn(cell) &&
           std::abs(cell.level() - draft_.cells[town.cell].level()) <= 1;
  }

  [[nodiscard]] std::uint32_t luckOf(int index) const {
    return hashOf(board_.sourceOf(index).first, 2, draft_.seedOf(GeneratorStage::kTowns));
  }

  void buildOn(int index, const PlannedTown& town, int ring) {
    if (!mayBuild(index, town)) return;
    HexCell& cell = draft_.cells[index];
    const std::uint32_t luck = luckOf(index) % 12;
    const bool city = town.size == TownSize::kCity;
    const bool village = town.size == TownSize::kVillage;
    if (ring == 0 || (ring == 1 && (city || (!village && (cell.roads != 0 || luck < 3))))) {
      cell.buildings = (1 + (city ? 1 : 0) + (ring == 0 || (city && luck < 6) ? 1 : 0) +
                        (ring == 0 && town.size == TownSize::kTown ? 1 : 0)) &
                       3;
      if (city || (ring == 0 && !village)) cell.terrain = streets_;
      // A city gets walls only if it has a road, since it would otherwise have no gate.
      cell.walls = city && draft_.cells[town.cell].roads != 0 ? 1 : 0;
    } else if (luck < (ring == 1 || city ? 8U : 3U) && (fertility_[cell.terrain] > 1 || cell.river != 0)) {
      cell.farms = (2 + (luck % 2)) & 3U;
      cell.terrain = fields_;
    } else {
      return;
    }
    cell.plants = 0;
  }

  /// Gives a city a castle beside its centre, and some towns a temple or a great tree, on a cell without road or river.
  void addLandmark(const PlannedTown& town) {
    const std::uint32_t kind =
        town.size == TownSize::kCity ? 1 : 2 + ((luckOf(town.cell) >> 8U) % (town.size == TownSize::kTown ? 3 : 9));
    int best = GeneratorCellGrid::kOff;
    board_.forEachNeighbour(town.cell, [&](int, int other) {
      const HexCell& cell = draft_.cells[other];
      const bool own =
          board_.open(other) && cell.buildings + cell.farms > 0 && !isBuiltOn(draft_.map.grid.at(draft_.onMap(other)));
      if (own && cell.roads + cell.river == 0 && (best == GeneratorCellGrid::kOff || luckOf(other) > luckOf(best)))
        best = other;
    });
    if (best != GeneratorCellGrid::kOff && kind <= 3) draft_.cells[best].landmark = kind & 3U;
  }

  /// Returns a named map marker for a town. The marker has an icon only if the world also gets adventure sites.
  Marker markerOf(const PlannedTown& town, PlaceNameGenerator& names) const {
    constexpr std::array<std::string_view, 6> kPatterns{"{}", "{}mere", "{}ford", "Port {}", "{}gate", "{}mouth"};
    const auto setting = static_cast<std::size_t>(town.setting);
    const std::string_view size = kTownSizeNames[static_cast<std::size_t>(town.size)];
    const bool telling = hashOf(town.cell, 3, draft_.recipe.seed) % 2 == 0 &&
                         (draft_.map.look.theme.empty() || town.setting == TownLocationKind::kHarbour);
    Marker marker{draft_.onMap(town.cell),
                  names.next(kPatterns[telling ? setting : 0]),
                  {{townProperty(town.size), {"setting", jsonString(kSettingNames[setting])}}}};
    if (draft_.recipe.sites > 0) marker.details.icon = size;
    return marker;
  }

  WorldDraft& draft_;
  const GeneratorCellGrid& board_;
  double cellsEach_;  ///< The number of dry land cells per generated town.
  float reach_;       ///< The greatest distance between two towns that a road joins, in cell widths.
  CellSpatialIndex nearby_;
  std::vector<PlannedTown> towns_;
  std::vector<int> fertility_;
  std::uint8_t streets_ = 0;
  std::uint8_t fields_ = 0;
};

}  // namespace

void foundTowns(WorldDraft& draft, const Progress& progress) {
  if (draft.recipe.towns == 0) return;
  TownBuilder settlement(draft);
  settlement.choose(partOf(progress, 0, 0.4));
  settlement.connect(partOf(progress, 0.4, 1));
  settlement.build();
  draft.mirror();
}

}  // namespace hexmap
