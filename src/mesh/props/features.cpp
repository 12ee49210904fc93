#include <numbers>
#include <tuple>

#include "mesh/ground/channel.h"
#include "mesh/props/props.h"

// A top has seven places for a prop: one toward each corner, which roads and rivers pass between, and its centre.
// A field takes the sixth of the top that follows a corner.

namespace hexmap {
namespace {

constexpr int kCentre = kDirections;

class Furnisher {
 public:
  Furnisher(const Patch& patch, const Site& site, Props& props)
      : patch_(patch),
        site_(site),
        props_(props),
        centre_(centreOf(site.rim)),
        size_(static_cast<float>(patch.map().style.solidFactor / Style().solidFactor)),
        paths_(site.rivers | site.cell.roads) {}

  void addLandmark() {
    const Model model = std::array{Model::kCastle, Model::kTemple, Model::kGreatTree}[site_.cell.landmark - 1];
    // A road that ends here leads to its gate.
    if (site_.rivers == 0 && std::popcount(paths_) <= 1) {
      const int front = paths_ != 0 ? std::countr_zero(paths_) : static_cast<int>(random() * kDirections);
      add(model, centre_, towardCorner(front + 1) - towardCorner(front), model == Model::kGreatTree ? 1.35F : 1.1F);
      return;
    }
    // Otherwise it stands, smaller, in the middle of the widest run of edges that nothing crosses.
    int first = 0;
    int widest = 0;
    for (int start = 0; start < kDirections; ++start) {
      int length = 0;
      while (length < kDirections && !hasEdge(paths_, start + length)) ++length;
      if (length > widest) std::tie(first, widest) = std::pair(start, length);
    }
    const float angle = static_cast<float>(first) + (static_cast<float>(widest) / 2);
    const bool roomy = widest >= 2 && (site_.rivers == 0 || site_.cell.roads == 0);
    const float reach = site_.rivers != 0 ? 0.74F : 0.64F;
    const glm::vec2 outward = toward(site_.polar(angle, 1));
    add(model, site_.polar(angle, roomy ? reach : 1), {-outward.y, outward.x}, roomy ? 1.18F - reach : 0.22F);
  }

  void addSmallThings() {
    // Roads around a river's hub leave no room.
    if (site_.rivers != 0 && site_.cell.roads != 0) return;
    const HexCell& cell = site_.cell;
    std::array<int, 3> counts{kFarmCounts[cell.farms], kBuildingCounts[cell.buildings], kPlantCounts[cell.plants]};
    while (counts[0] + counts[1] + counts[2] > 7) --*std::ranges::max_element(counts);
    auto [fields, houses, trees] = counts;
    if (paths_ == 0 && (houses > 2 || (houses == 0 && trees > 2) || fields + houses + trees == 7)) {
      houses > 0 ? addHouse(kCentre) : addTree(kCentre);
      --(houses > 0 ? houses : trees);
    }
    // Fields lie side by side; anything else is spread around.
    const int start = static_cast<int>(random() * kDirections);
    const bool sideBySide = fields > 0;
    for (int i = 0; i < kDirections; ++i) {
      const int k = turned(start, sideBySide ? i : std::array{0, 2, 4, 1, 3, 5}[i]);
      if (fields > 0 && !hasEdge(paths_, k) && !hasEdge(site_.rivers, k - 1) && !hasEdge(site_.rivers, k + 1)) {
        --fields;
        addField(k);
      } else if (houses-- > 0) {
        addHouse(k);
      } else if (trees-- > 0) {
        addTree(k);
      }
    }
  }

 private:
  /// From 0 up to 1.
  float random() {
    const Style& style = patch_.map().style;
    return static_cast<float>(patternAt(style, site_.at, ++draws_, style.seed) >> 8U) * 0x1p-24F;
  }

  /// From the centre, in radii.
  [[nodiscard]] glm::vec2 toward(const Vertex& place) const {
    return propBetween(patch_, {}, centre_.position, place.position).axis;
  }
  [[nodiscard]] glm::vec2 towardCorner(int k) const { return toward(site_.corner(k)); }

  void add(Model model, const Vertex& place, glm::vec2 heading, float size) {
    props_.push_back(
        {place.position, glm::normalize(heading) * (size * size_), size * size_, 0.84F + (0.16F * random()), model});
  }

  /// Beside a road or a river it moves out and shrinks.
  void addAt(int k, Model model, glm::vec2 heading, float size) {
    if (k == kCentre) {
      add(model, centre_, heading, size);
      return;
    }
    if (besideCorner(site_.rivers, k)) {
      add(model, levelBetween(centre_, site_.corner(k), 0.87F), heading, 0.66F * size);
      return;
    }
    if (besideCorner(paths_, k)) {
      add(model, levelBetween(centre_, site_.corner(k), 0.76F), heading, 0.85F * size);
      return;
    }
    add(model, levelBetween(centre_, site_.corner(k), 0.62F + (0.16F * random())), heading, size);
  }

  void addTree(int k) {
    // Conifers take over as the ground's colour turns cold.
    const Colour ground = colourOf(centre_.colour);
    const float cold = ((static_cast<float>(ground.b) / static_cast<float>(ground.r + 1)) - 0.68F) * 2.2F;
    const Model leafy = random() < 0.7F ? Model::kOak : Model::kPoplar;
    const Model model = random() < cold ? Model::kPine : leafy;
    const glm::vec2 heading{random() - 0.5F, random() + 0.01F};
    addAt(k, model, heading, 1.05F + (0.1F * static_cast<float>(site_.cell.plants)) + (0.3F * random()));
  }

  void addHouse(int k) {
    const int density = site_.cell.buildings;
    const Model small = random() * 2.4F < static_cast<float>(density) - 0.6F ? Model::kHouse : Model::kCottage;
    const glm::vec2 outward = towardCorner(k);
    const glm::vec2 heading = besideCorner(paths_, k) ? outward : glm::vec2(-outward.y, outward.x);
    addAt(k, k == kCentre && density == 3 ? Model::kHall : small, heading, 1.2F + (0.2F * random()));
  }

  void addField(int k) {
    const glm::vec2 axis = (towardCorner(k) + towardCorner(k + 1)) / 2.0F;
    const float width = glm::distance(towardCorner(k), towardCorner(k + 1)) * std::numbers::sqrt3_v<float> / 2;
    props_.push_back(
        {centre_.position, axis, width, 0.88F + (0.12F * random()), random() < 0.6F ? Model::kWheat : Model::kCrops});
  }

  const Patch& patch_;
  const Site& site_;
  Props& props_;
  Vertex centre_;
  float size_;
  unsigned paths_;
  int draws_ = 0;
};

}  // namespace

void addFeatures(const Patch& patch, Props& props) {
  patch.forEachSite([&](const Site& site) {
    const HexCell& cell = site.cell;
    if (cell.water > 0) return;
    if (cell.landmark != 0) {
      Furnisher(patch, site, props).addLandmark();
    } else if (cell.plants + cell.farms + cell.buildings > 0) {
      Furnisher(patch, site, props).addSmallThings();
    }
  });
}

double propHeightAmong(const Style& style, HexCell layers) {
  // Each is its tallest model's height, times the largest size that it is given.
  constexpr double kTree = 0.66 * 1.65;
  constexpr double kHall = 0.7 * 1.4;
  constexpr double kTower = 0.71;
  constexpr double kFieldOrBridge = 0.15;
  if (layers.landmark != 0) return kPropHeight;
  const double size = style.solidFactor / Style().solidFactor;
  return std::max({layers.plants != 0 ? kTree * size : 0, layers.buildings != 0 ? kHall * size : 0,
                   layers.walls != 0 ? kTower : 0, layers.farms + layers.roads != 0 ? kFieldOrBridge * size : 0});
}

}  // namespace hexmap
