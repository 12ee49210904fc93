#include "mesh/props/prop_models.h"

#include <cmath>
#include <numbers>

#include "mesh/landscape/roads.h"

namespace hexmap {
namespace {

constexpr Colour kBark = rgb(0x7a5638);
constexpr Colour kPlaster = rgb(0xfff3dc);
constexpr Colour kTiles = rgb(0xd9643f);
constexpr Colour kThatch = rgb(0xc99a4e);
constexpr Colour kSlate = rgb(0x4f79b0);
constexpr Colour kStone = rgb(0xd6d0c4);
constexpr Colour kMarble = rgb(0xfbf7ee);
constexpr Colour kDark = rgb(0x4a3a34);

/// How deep foundations go, in levels: from the middle of a slope to its foot, and from a corner's highest wall.
constexpr float kFooting = -0.8F;
constexpr float kDeepFooting = -1.15F;

/// A ring of a round shape.
struct Ring {
  float radius;
  float y;
};

/// Builds a model from solids. The simpler version leaves out the details and has fewer sides.
class Sculptor {
 public:
  explicit Sculptor(bool inDetail) : detailed(inDetail) {}

  /// Joins rings from the bottom up, each turned by `twist` sides against the last. A radius of 0 is a point.
  void lathe(glm::vec2 at, int sides, std::initializer_list<Ring> rings, Colour colour, float twist = 0) {
    const auto point = [&](const Ring* ring, int side) {
      const float angle = (static_cast<float>(side) + 0.5F + (twist * static_cast<float>(ring - rings.begin()))) * 2 *
                          std::numbers::pi_v<float> / static_cast<float>(sides);
      return glm::vec3(at.x + (ring->radius * std::cos(angle)), ring->y, at.y - (ring->radius * std::sin(angle)));
    };
    for (const Ring* low = rings.begin(); low + 1 != rings.end(); ++low) {
      for (int side = 0; side < sides; ++side) {
        if (low->radius > 0) face({point(low, side), point(low, side + 1), point(low + 1, side)}, colour);
        if (low[1].radius > 0) face({point(low, side + 1), point(low + 1, side + 1), point(low + 1, side)}, colour);
      }
    }
  }

  void box(glm::vec3 min, glm::vec3 max, Colour colour) {
    sides(min, max, colour);
    face({{min.x, max.y, max.z}, max, {max.x, max.y, min.z}, {min.x, max.y, min.z}}, colour);
  }

  /// Walls up to `max.y`, and a roof with its ridge along x.
  void house(glm::vec3 min, glm::vec3 max, float ridge, Colour wall, Colour roof) {
    const float z = (min.z + max.z) / 2;
    const float eave = detailed ? 0.014F : 0;
    sides(min, max, wall);
    face({{max.x, max.y, max.z}, {max.x, max.y, min.z}, {max.x, ridge, z}}, wall);
    face({{min.x, max.y, min.z}, {min.x, max.y, max.z}, {min.x, ridge, z}}, wall);
    const glm::vec3 low = glm::vec3(min.x, max.y, min.z) - eave;
    const glm::vec3 high(max.x + eave, ridge, max.z + eave);
    face({{low.x, low.y, high.z}, {high.x, low.y, high.z}, {high.x, ridge, z}, {low.x, ridge, z}}, roof);
    face({{high.x, low.y, low.z}, low, {low.x, ridge, z}, {high.x, ridge, z}}, roof);
  }

  /// A door or a window in both long walls, which are at plus and minus `z`.
  void opening(float x, float width, float bottom, float top, float z) {
    for (const float side : {1.0F, -1.0F}) {
      const float out = side * (z + 0.004F);
      const float half = side * width / 2;
      if (detailed)
        face({{x - half, bottom, out}, {x + half, bottom, out}, {x + half, top, out}, {x - half, top, out}}, kDark);
    }
  }

  void tower(glm::vec2 at, float radius, float foot, float height, Colour roof) {
    const int count = detailed ? 6 : 4;
    lathe(at, count, {{radius, foot}, {radius, height}}, kStone);
    lathe(at, count, {{radius * 1.3F, height - 0.01F}, {0, height + (radius * 2.1F)}}, roof);
  }

  /// A stretch of wall along x, with merlons.
  void rampart(float from, float to, int merlons) {
    constexpr float kHalf = 0.045F;
    constexpr float kHeight = 0.24F;
    box({from, kFooting, -kHalf}, {to, kHeight, kHalf}, kStone);
    const float width = (to - from) / static_cast<float>((2 * merlons) + 1);
    for (int i = 0; i < merlons && detailed; ++i) {
      const float x = from + (width * static_cast<float>((2 * i) + 1));
      box({x, kHeight, -kHalf}, {x + width, kHeight + 0.05F, kHalf}, kStone);
    }
  }

  void face(std::initializer_list<glm::vec3> corners, Colour colour) {
    const auto indexOf = [&](glm::vec3 position) {
      const Vertex vertex{position, vertexColour(colour)};
      const auto index = std::ranges::find(mesh.vertices, vertex) - mesh.vertices.begin();
      if (index == std::ssize(mesh.vertices)) mesh.vertices.push_back(vertex);
      return static_cast<Index>(index);
    };
    for (const glm::vec3* last = corners.begin() + 2; last != corners.end(); ++last) {
      mesh.indices.insert(mesh.indices.end(), {indexOf(*corners.begin()), indexOf(last[-1]), indexOf(*last)});
    }
  }

  bool detailed;
  Mesh mesh;

 private:
  void sides(glm::vec3 min, glm::vec3 max, Colour colour) {
    const std::array<glm::vec2, 5> around{
        {{min.x, max.z}, {max.x, max.z}, {max.x, min.z}, {min.x, min.z}, {min.x, max.z}}};
    for (int i = 0; i < 4; ++i) {
      const glm::vec2 a = around[i];
      const glm::vec2 b = around[i + 1];
      face({{a.x, min.y, a.y}, {b.x, min.y, b.y}, {b.x, max.y, b.y}, {a.x, max.y, a.y}}, colour);
    }
  }
};

void pine(Sculptor& s) {
  constexpr Colour kNeedles = rgb(0x2f8058);
  if (!s.detailed) {
    s.lathe({}, 4, {{0.19F, 0.04F}, {0, 0.62F}}, kNeedles);
    return;
  }
  s.lathe({}, 3, {{0.04F, 0}, {0, 0.4F}}, kBark);
  s.lathe({}, 6, {{0.19F, 0.09F}, {0, 0.46F}}, kNeedles);
  s.lathe({}, 5, {{0.135F, 0.3F}, {0, 0.66F}}, rgb(0x3b9563));
}

void broadleaf(Sculptor& s, float radius, float height, Colour leaves) {
  if (!s.detailed) {
    s.lathe({}, 3, {{0, 0}, {radius * 1.25F, height * 0.58F}, {0, height}}, leaves);
    return;
  }
  s.lathe({}, 3, {{0.045F, 0}, {0, height * 0.7F}}, kBark);
  s.lathe({}, 5, {{0, height * 0.2F}, {radius, height * 0.42F}, {radius * 0.85F, height * 0.8F}, {0, height}}, leaves,
          0.5F);
}

/// Fills the sixth of a top that faces +x, whose edge is at x = 1.
void field(Sculptor& s, Colour crop, Colour soil) {
  constexpr float kGround = 0.015F;
  const auto half = [](float x) { return (x * std::numbers::inv_sqrt3_v<float>)-0.035F; };
  s.face({{0.36F, kGround, half(0.36F)},
          {0.98F, kGround, half(0.98F)},
          {0.98F, kGround, -half(0.98F)},
          {0.36F, kGround, -half(0.36F)}},
         s.detailed ? soil : crop);
  for (int row = 0; row < 4 && s.detailed; ++row) {
    const float x = 0.44F + (0.153F * static_cast<float>(row));
    const glm::vec3 north(x, 0.055F, 0.03F - half(x));
    const glm::vec3 south(x, 0.055F, half(x) - 0.03F);
    s.face({{x - 0.062F, kGround, south.z}, south, north, {x - 0.062F, kGround, north.z}}, crop);
    s.face({south, {x + 0.062F, kGround, south.z}, {x + 0.062F, kGround, north.z}, north}, crop);
  }
}

void bridge(Sculptor& s) {
  constexpr float kHalf = 0.125F;
  const std::array<glm::vec2, 4> deck{{{-0.5F, 0.01F}, {-0.2F, 0.09F}, {0.2F, 0.09F}, {0.5F, 0.01F}}};
  for (int i = 0; i < 3; ++i) {
    const glm::vec2 a = deck[i];
    const glm::vec2 b = deck[i + 1];
    s.face({{a.x, a.y, kHalf}, {b.x, b.y, kHalf}, {b.x, b.y, -kHalf}, {a.x, a.y, -kHalf}}, kRoadColour);
    for (const float z : {-kHalf - 0.03F, kHalf}) {
      const float top = 0.055F;
      const float far = z + 0.03F;
      s.face({{a.x, a.y + top, far}, {b.x, b.y + top, far}, {b.x, b.y + top, z}, {a.x, a.y + top, z}}, kStone);
      s.face({{a.x, a.y - 0.03F, far}, {b.x, b.y - 0.03F, far}, {b.x, b.y + top, far}, {a.x, a.y + top, far}}, kStone);
      s.face({{b.x, b.y - 0.03F, z}, {a.x, a.y - 0.03F, z}, {a.x, a.y + top, z}, {b.x, b.y + top, z}}, kStone);
    }
  }
  for (const float x : {-0.54F, 0.46F}) {
    for (const float z : {-kHalf - 0.04F, kHalf - 0.01F}) s.box({x, 0, z}, {x + 0.08F, 0.09F, z + 0.05F}, kStone);
  }
}

void castle(Sculptor& s) {
  s.box({-0.33F, 0, -0.33F}, {0.33F, 0.3F, 0.33F}, kStone);
  s.opening(0, 0.14F, 0, 0.19F, 0.33F);
  for (const float x : {-0.33F, 0.33F}) {
    for (const float z : {-0.33F, 0.33F}) s.tower({x, z}, 0.11F, 0, 0.48F, kSlate);
  }
  s.house({-0.2F, 0.3F, -0.15F}, {0.14F, 0.62F, 0.15F}, 0.8F, kMarble, kSlate);
  for (const float x : {-0.12F, 0.0F}) s.opening(x, 0.045F, 0.44F, 0.53F, 0.15F);
  s.tower({0.15F, 0}, 0.1F, 0.3F, 0.92F, kSlate);
  s.face({{0.15F, 1.1F, 0}, {0.33F, 1.16F, 0}, {0.15F, 1.22F, 0}}, kTiles);
  s.face({{0.15F, 1.1F, 0}, {0.15F, 1.22F, 0}, {0.33F, 1.16F, 0}}, kTiles);
}

void temple(Sculptor& s) {
  s.box({-0.46F, 0, -0.33F}, {0.46F, 0.05F, 0.33F}, kStone);
  s.box({-0.41F, 0.05F, -0.28F}, {0.41F, 0.1F, 0.28F}, kMarble);
  s.box({-0.24F, 0.1F, -0.13F}, {0.24F, 0.42F, 0.13F}, rgb(0xb8ab94));
  for (int column = 0; column < 5; ++column) {
    for (const float z : {-0.22F, 0.22F})
      s.lathe({-0.34F + (0.17F * static_cast<float>(column)), z}, s.detailed ? 5 : 3, {{0.04F, 0.1F}, {0.034F, 0.42F}},
              kMarble);
  }
  s.house({-0.4F, 0.42F, -0.27F}, {0.4F, 0.48F, 0.27F}, 0.63F, kMarble, rgb(0x55b09a));
}

void greatTree(Sculptor& s) {
  s.lathe({}, 6, {{0.24F, 0}, {0.12F, 0.14F}, {0.1F, 0.7F}}, kBark);
  const auto crown = [&](glm::vec2 at, float y, float radius, Colour leaves) {
    s.lathe(at, s.detailed ? 7 : 4,
            {{0, y - (0.6F * radius)},
             {radius, y - (0.25F * radius)},
             {0.8F * radius, y + (0.45F * radius)},
             {0, y + (0.75F * radius)}},
            leaves, 0.5F);
  };
  crown({0.02F, 0}, 1.0F, 0.4F, rgb(0x8fce55));
  crown({0.3F, 0.12F}, 0.68F, 0.3F, rgb(0x6fb84c));
  crown({-0.27F, 0.2F}, 0.72F, 0.29F, rgb(0x7cc24e));
  crown({-0.06F, -0.3F}, 0.7F, 0.31F, rgb(0x62ad4a));
}

void building(Sculptor& s, Model model) {
  if (model == Model::kCottage) {
    s.house({-0.13F, 0, -0.085F}, {0.13F, 0.13F, 0.085F}, 0.24F, kPlaster, kThatch);
    s.opening(0.03F, 0.05F, 0, 0.09F, 0.085F);
  } else if (model == Model::kHouse) {
    s.house({-0.13F, 0, -0.095F}, {0.13F, 0.21F, 0.095F}, 0.33F, kPlaster, kTiles);
    s.opening(-0.05F, 0.05F, 0, 0.09F, 0.095F);
    s.opening(0.05F, 0.05F, 0.11F, 0.165F, 0.095F);
    if (s.detailed) s.box({0.05F, 0.27F, 0}, {0.09F, 0.37F, 0.04F}, kStone);
  } else {
    s.house({-0.19F, 0, -0.1F}, {0.08F, 0.24F, 0.1F}, 0.37F, kPlaster, kTiles);
    for (const float x : {-0.12F, -0.02F}) s.opening(x, 0.04F, 0.08F, 0.18F, 0.1F);
    s.lathe({0.13F, 0}, 4, {{0.1F, 0}, {0.1F, 0.46F}}, kPlaster);
    s.lathe({0.13F, 0}, 4, {{0.125F, 0.45F}, {0, 0.7F}}, kSlate);
  }
}

void fortification(Sculptor& s, Model model) {
  constexpr float kOpening = 0.17F;
  if (model == Model::kWall) {
    s.rampart(-0.5F, 0.5F, 3);
    return;
  }
  if (model == Model::kPost) {
    s.lathe({}, 4, {{0.085F, kDeepFooting}, {0.085F, 0.3F}, {0, 0.33F}}, kStone);
    return;
  }
  if (model == Model::kTower) {
    s.tower({}, 0.125F, kDeepFooting, 0.44F, kTiles);
    return;
  }
  const float gap = model == Model::kGate ? kOpening : 0.3F;
  s.rampart(-0.5F, -gap, 0);
  s.rampart(gap, 0.5F, 0);
  if (model == Model::kWallEnds) return;
  for (const float x : {-kOpening - 0.11F, kOpening}) s.box({x, kFooting, -0.075F}, {x + 0.11F, 0.3F, 0.075F}, kStone);
  s.house({-kOpening - 0.11F, 0.3F, -0.075F}, {kOpening + 0.11F, 0.38F, 0.075F}, 0.47F, kStone, kTiles);
}

Mesh sculpt(Model model, bool detailed) {
  Sculptor s(detailed);
  switch (model) {
    case Model::kPine: pine(s); break;
    case Model::kOak: broadleaf(s, 0.19F, 0.48F, rgb(0x58a544)); break;
    case Model::kPoplar: broadleaf(s, 0.135F, 0.58F, rgb(0x8abd47)); break;
    case Model::kCottage:
    case Model::kHouse:
    case Model::kHall: building(s, model); break;
    case Model::kWheat: field(s, rgb(0xf0cb5a), rgb(0xc9a04a)); break;
    case Model::kCrops: field(s, rgb(0x93c552), rgb(0x96724c)); break;
    case Model::kBridge: bridge(s); break;
    case Model::kCastle: castle(s); break;
    case Model::kTemple: temple(s); break;
    case Model::kGreatTree: greatTree(s); break;
    default: fortification(s, model);
  }
  return s.mesh;
}

}  // namespace

const Mesh& meshOf(Model model, bool detailed) {
  static const std::vector<Mesh> kMeshes = [] {
    std::vector<Mesh> meshes(2 * kModelNames.size());
    for (std::size_t i = 0; i < meshes.size(); ++i) meshes[i] = sculpt(static_cast<Model>(i / 2), i % 2 == 1);
    return meshes;
  }();
  return kMeshes[(2 * static_cast<std::size_t>(model)) + (detailed ? 1 : 0)];
}

float radiusOf(Model model) {
  static const auto kRadii = [] {
    std::array<float, kModelNames.size()> radii{};
    for (std::size_t i = 0; i < radii.size(); ++i) {
      for (const Vertex& vertex : meshOf(static_cast<Model>(i), true).vertices)
        radii[i] = std::max(
            radii[i], glm::length(glm::vec3(vertex.position.x, std::max(vertex.position.y, 0.0F), vertex.position.z)));
    }
    return radii;
  }();
  return kRadii[static_cast<std::size_t>(model)];
}

}  // namespace hexmap
