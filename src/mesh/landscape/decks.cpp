#include "map/landscape.h"
#include "mesh/landscape/water.h"
#include "mesh/landscape/works.h"

namespace hexmap {

// An arch spans each top, and a pier fills the gap to the next.
namespace {

constexpr float kHalfDeck = 0.33F;  // of an edge
// In levels.
constexpr float kThickness = 0.2F;
constexpr float kParapet = 0.16F;
constexpr float kHighestArch = 1.3F;

/// A line across a deck, and how far its masonry goes down there.
struct Section {
  glm::vec3 left;
  glm::vec3 right;
  float depth;
};

class DeckBuilder {
 public:
  DeckBuilder(const Patch& patch, const Site& site, Mesh& mesh)
      : patch_(patch), site_(site), mesh_(mesh), colours_(patch.theme().colours) {}

  /// A deck joins its roads; or, if it has none, the decks beside it.
  static bool joins(const Site& site, const Site& next, int direction) {
    if (!next.onMap || next.fog || site.fog) return hasEdge(site.cell.roads, direction);
    return hasEdge(site.cell.roads, direction) || decksJoin(site.cell, next.cell);
  }

  void addSpan(Props& props) {
    std::vector<int> arms;
    for (int d = 0; d < kDirections; ++d) {
      if (joins(site_, patch_.next(site_, d), d)) arms.push_back(d);
    }
    const TopPlan top = patch_.planOf(site_);
    const std::vector<ModelId>& models = patch_.materialOf(site_)[Slot::kBridge];
    if (arms.size() != 2) {
      addPlatform(top, arms);
    } else if (!models.empty() && !patch_.theme().models[models.front()].builtin) {
      props.push_back(propBetween(patch_, models.front(), onDeck(top, top.onEdge(arms[0], 0.5F)),
                                  onDeck(top, top.onEdge(arms[1], 0.5F))));
    } else {
      addArch(top, {top.onEdge(arms[0], 0.5F), top.inward(arms[0]), top.onEdge(arms[1], 0.5F), top.inward(arms[1])},
              {top.edgeLength(arms[0]), top.edgeLength(arms[1])});
    }
  }

  void addPier(int direction) {
    const Site& next = patch_.next(site_, direction);
    const float foot = static_cast<float>(std::min(site_.cell.level(), next.cell.level())) - 0.2F;
    const auto sectionOf = [&](const Site& end, int edge, float side) {
      const auto point = [&](float share) {
        return edgePoint(end.rim, edge, 0.5F + share).position + glm::vec3(0, end.cell.bridge, 0);
      };
      return Section{point(-side), point(side), point(0).y - foot};
    };
    addStretch(sectionOf(site_, direction, kHalfDeck), sectionOf(next, opposite(direction), -kHalfDeck));
  }

 private:
  [[nodiscard]] glm::vec3 onDeck(const TopPlan& top, glm::vec2 point) const {
    return top.vertexAt(point).position + glm::vec3(0, site_.cell.bridge, 0);
  }

  /// `out` goes from 0 at the crown to 1 at a pier.
  [[nodiscard]] float depthAt(float out) const {
    const float clearance = static_cast<float>(site_.cell.bridge) -
                            (site_.cell.water > 0 ? static_cast<float>(site_.cell.water) - kWaterDrop : 0);
    return kThickness +
           (std::clamp(clearance - kThickness, 0.0F, kHighestArch) * (1 - std::sqrt(std::max(0.0F, 1 - (out * out)))));
  }

  void addArch(const TopPlan& top, const Arc& arc, glm::vec2 edges) {
    // Closer together where the arch is steep.
    constexpr std::array<float, 9> kPlaces{0, 0.04F, 0.15F, 0.31F, 0.5F, 0.69F, 0.85F, 0.96F, 1};
    const auto sectionAt = [&](float t) {
      const glm::vec2 aside = TopPlan::rightOf(arc.heading(t)) * (kHalfDeck * glm::mix(edges.x, edges.y, t));
      return Section{onDeck(top, arc.at(t) - aside), onDeck(top, arc.at(t) + aside), depthAt(std::abs((2 * t) - 1))};
    };
    for (std::size_t i = 1; i < kPlaces.size(); ++i) addStretch(sectionAt(kPlaces[i - 1]), sectionAt(kPlaces[i]));
  }

  /// On a pier of its own.
  void addPlatform(const TopPlan& top, const std::vector<int>& arms) {
    const auto corner = [&](int k, float reach) { return onDeck(top, top.corner(k) * reach); };
    const float height = static_cast<float>(site_.cell.bridge) + Channel::kDepth;
    const auto stub = [&](int k) { return corner(k, kHalfDeck * 1.2F) - glm::vec3(0, kThickness, 0); };
    for (const int half : {0, 3}) {
      addBlock({corner(half, 2 * kHalfDeck), corner(half + 1, 2 * kHalfDeck), kThickness},
               {corner(half + 3, 2 * kHalfDeck), corner(half + 2, 2 * kHalfDeck), kThickness}, colours_.road, true);
      addBlock({stub(half), stub(half + 1), height - kThickness}, {stub(half + 3), stub(half + 2), height - kThickness},
               colours_.stone, true);
    }
    for (int d = 0; d < kDirections; ++d) {
      const Section side{corner(d, 2 * kHalfDeck), corner(d + 1, 2 * kHalfDeck), kThickness};
      if (std::ranges::count(arms, d) > 0) {
        addStretch(side, {onDeck(top, top.onEdge(d, 0.5F - kHalfDeck)), onDeck(top, top.onEdge(d, 0.5F + kHalfDeck)),
                          kThickness});
      } else {
        addParapet(side.left, corner(d, 1.7F * kHalfDeck), side.right, corner(d + 1, 1.7F * kHalfDeck));
      }
    }
  }

  void addStretch(const Section& near, const Section& far) {
    constexpr float kShare = 0.13F;
    addBlock(near, far, colours_.road);
    addParapet(near.left, glm::mix(near.left, near.right, kShare), far.left, glm::mix(far.left, far.right, kShare));
    addParapet(glm::mix(near.right, near.left, kShare), near.right, glm::mix(far.right, far.left, kShare), far.right);
  }

  void addParapet(glm::vec3 nearLeft, glm::vec3 nearRight, glm::vec3 farLeft, glm::vec3 farRight) {
    constexpr glm::vec3 kUp(0, kParapet, 0);
    addBlock({nearLeft + kUp, nearRight + kUp, kParapet}, {farLeft + kUp, farRight + kUp, kParapet}, colours_.stone);
  }

  /// With `turned`, left and right change places.
  void addBlock(Section near, Section far, Colour top, bool turned = false) {
    if (turned) std::swap(near, far);
    const std::array<glm::vec4, 4> corners{
        {{near.left, near.depth}, {near.right, near.depth}, {far.right, far.depth}, {far.left, far.depth}}};
    const auto high = [&](int k, Colour colour) { return Vertex{corners[k % 4], vertexColour(colour)}; };
    const auto low = [&](int k) { return lowered(high(k, colours_.stone), corners[k % 4].w); };
    addPolygon(mesh_, {high(0, top), high(1, top), high(2, top), high(3, top)});
    for (int k = 0; k < 4; ++k)
      addPolygon(mesh_, {low(k), low(k + 1), high(k + 1, colours_.stone), high(k, colours_.stone)});
    addPolygon(mesh_, {low(3), low(2), low(1), low(0)});
  }

  const Patch& patch_;
  const Site& site_;
  Mesh& mesh_;
  const ThemeColours& colours_;
};

}  // namespace

void addDecks(const Patch& patch, Works& works, Props& props) {
  patch.forEachSite([&](const Site& site) {
    if (site.cell.bridge != 0) DeckBuilder(patch, site, roomIn(works, patch)).addSpan(props);
    for (int d = 0; d < 3; ++d) {
      const Site& next = patch.next(site, d);
      if (next.onMap && site.cell.bridge + next.cell.bridge > 0 && DeckBuilder::joins(site, next, d))
        DeckBuilder(patch, site, roomIn(works, patch)).addPier(d);
    }
  });
}

}  // namespace hexmap
