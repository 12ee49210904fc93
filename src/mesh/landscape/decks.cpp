#include "mesh/landscape/masonry.h"
#include "mesh/landscape/water.h"

namespace hexmap {

// A raised bridge has an arch over each cell, and a pier in the gap between one cell and the next.
namespace {

// These heights of a bridge's parts are in elevation levels.
constexpr float kThickness = 0.2F;
constexpr float kParapet = 0.16F;
constexpr float kHighestArch = 1.3F;

/// A cross-section of a bridge: the two sides of its deck, and the depth of the stonework under them.
struct BridgeCrossSection {
  glm::vec3 left;
  glm::vec3 right;
  float depth;
};

class BridgeMeshBuilder {
 public:
  BridgeMeshBuilder(const SceneryMesherArea& patch, const SceneryMesherCell& site, Mesh& mesh)
      : patch_(patch), site_(site), mesh_(mesh), colours_(patch.theme().colours) {}

  void addSpan(Props& props) {
    const std::optional<RoadCurve>& span = patch_.planOf(site_).deck->span;
    const MeshedHexTop top = patch_.topOf(site_);
    const std::vector<ModelId>& models = patch_.materialOf(site_)[ThemeModelRole::kBridge];
    if (!span) {
      addPlatform(top);
    } else if (!models.empty() && !patch_.theme().models[models.front()].builtin) {
      props.push_back(propBetween(patch_, models.front(), onDeck(top, span->arc.at(0)), onDeck(top, span->arc.at(1))));
    } else {
      addArch(top, *span);
    }
  }

  void addPier(int direction) {
    const SceneryMesherCell& next = patch_.next(site_, direction);
    const float foot = static_cast<float>(std::min(site_.cell.level(), next.cell.level())) - kFoundationDepth;
    const auto sectionOf = [&](const SceneryMesherCell& end, int edge, float side) {
      const auto point = [&](float share) {
        return edgePoint(end.rim, edge, 0.5F + share).position + glm::vec3(0, end.cell.bridge, 0);
      };
      return BridgeCrossSection{point(-side), point(side), point(0).y - foot};
    };
    addStretch(sectionOf(site_, direction, kHalfDeck), sectionOf(next, opposite(direction), -kHalfDeck));
  }

 private:
  [[nodiscard]] glm::vec3 onDeck(const MeshedHexTop& top, glm::vec2 point) const {
    return top.vertexAt(point).position + glm::vec3(0, site_.cell.bridge, 0);
  }

  /// Returns the vertical thickness of a bridge's arch, in elevation levels. `out` goes from 0 at the crown to 1 at a
  /// pier.
  [[nodiscard]] float depthAt(float out) const {
    const float clearance = static_cast<float>(site_.cell.bridge) -
                            (site_.cell.water > 0 ? static_cast<float>(site_.cell.water) - kWaterDrop : 0);
    return kThickness +
           (std::clamp(clearance - kThickness, 0.0F, kHighestArch) * (1 - std::sqrt(std::max(0.0F, 1 - (out * out)))));
  }

  void addArch(const MeshedHexTop& top, const RoadCurve& span) {
    // A bridge's cross-sections lie closer together near the piers, where the arch is steep.
    constexpr std::array<float, 9> kPlaces{0, 0.04F, 0.15F, 0.31F, 0.5F, 0.69F, 0.85F, 0.96F, 1};
    const auto sectionAt = [&](float t) {
      const glm::vec2 aside = rightOf(span.arc.heading(t)) * span.halfWidthAt(t);
      return BridgeCrossSection{onDeck(top, span.arc.at(t) - aside), onDeck(top, span.arc.at(t) + aside),
                                depthAt(std::abs((2 * t) - 1))};
    };
    for (std::size_t i = 1; i < kPlaces.size(); ++i) addStretch(sectionAt(kPlaces[i - 1]), sectionAt(kPlaces[i]));
  }

  /// Builds the hexagonal platform at a junction or an end of a bridge. It stands on its own pier, and has a parapet on
  /// each side where the bridge does not continue.
  void addPlatform(const MeshedHexTop& top) {
    // These sizes of the bridge's platform are fractions of the size of the cell's flat top.
    constexpr float kOuter = BridgePlan::kPlatformSize;
    constexpr float kInsideParapet = 0.85F * kOuter;
    constexpr float kPier = 0.6F * kOuter;
    const auto corner = [&](int k, float reach) { return onDeck(top, top.corner(k) * reach); };
    const float height = static_cast<float>(site_.cell.bridge) + RiverChannel::kDepth;
    const auto stub = [&](int k) { return corner(k, kPier) - glm::vec3(0, kThickness, 0); };
    for (const int half : {0, 3}) {
      addBlock({corner(half, kOuter), corner(half + 1, kOuter), kThickness},
               {corner(half + 3, kOuter), corner(half + 2, kOuter), kThickness}, colours_.road, true);
      addBlock({stub(half), stub(half + 1), height - kThickness}, {stub(half + 3), stub(half + 2), height - kThickness},
               colours_.stone, true);
    }
    for (int d = 0; d < kDirections; ++d) {
      const BridgeCrossSection side{corner(d, kOuter), corner(d + 1, kOuter), kThickness};
      if (patch_.planOf(site_).edges[d].deck) {
        addStretch(side, {onDeck(top, top.onEdge(d, 0.5F - kHalfDeck)), onDeck(top, top.onEdge(d, 0.5F + kHalfDeck)),
                          kThickness});
      } else {
        addParapet(side.left, corner(d, kInsideParapet), side.right, corner(d + 1, kInsideParapet));
      }
    }
  }

  void addStretch(const BridgeCrossSection& near, const BridgeCrossSection& far) {
    constexpr float kParapetWidth = 0.13F;
    addBlock(near, far, colours_.road);
    addParapet(near.left, glm::mix(near.left, near.right, kParapetWidth), far.left,
               glm::mix(far.left, far.right, kParapetWidth));
    addParapet(glm::mix(near.right, near.left, kParapetWidth), near.right, glm::mix(far.right, far.left, kParapetWidth),
               far.right);
  }

  void addParapet(glm::vec3 nearLeft, glm::vec3 nearRight, glm::vec3 farLeft, glm::vec3 farRight) {
    constexpr glm::vec3 kUp(0, kParapet, 0);
    addBlock({nearLeft + kUp, nearRight + kUp, kParapet}, {farLeft + kUp, farRight + kUp, kParapet}, colours_.stone);
  }

  /// Appends a stone box between two cross-sections of a bridge. `turned` swaps the two cross-sections.
  void addBlock(BridgeCrossSection near, BridgeCrossSection far, Colour top, bool turned = false) {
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

  const SceneryMesherArea& patch_;
  const SceneryMesherCell& site_;
  Mesh& mesh_;
  const ThemeColours& colours_;
};

}  // namespace

void addDecks(const SceneryMesherArea& patch, BridgeAndBuildingMeshes& masonry, Props& props) {
  patch.forEachSite([&](const SceneryMesherCell& site) {
    const CellPlan& plan = patch.planOf(site);
    if (plan.deck) BridgeMeshBuilder(patch, site, roomIn(masonry, patch)).addSpan(props);
    for (int d = 0; d < kOwnedEdges; ++d) {
      if (plan.edges[d].deck && patch.next(site, d).onMap)
        BridgeMeshBuilder(patch, site, roomIn(masonry, patch)).addPier(d);
    }
  });
}

}  // namespace hexmap
