#include "mesh/ground/ground_writer.h"

namespace hexmap {

namespace {

/// Returns twice the area of a triangle, which is negative if the triangle faces down.
float areaOf(glm::vec2 a, glm::vec2 b, glm::vec2 c) { return glm::dot(c - a, -rightOf(b - a)); }

/// The land beside a river is triangulated with fans from the hex's corners to the river bank. For each segment of the
/// bank, this returns the corner to join it to. The choice maximises the smallest triangle, so that none folds over.
std::array<int, kBankSteps> sharesOfBank(const MeshedHexTop& outline, const RiverPlan::RiverArm& arm, int corners) {
  const auto corner = [&](int count) { return outline.corner(arm.direction + 1 + count); };
  // This dynamic programming table has an entry for each pair of a river bank point and a hex corner. It holds the best
  // minimum triangle area from there on, and whether the best next step is along the bank.
  std::array<std::array<std::pair<float, bool>, kDirections>, kBankSteps + 1> best{};
  for (int i = kBankSteps; i >= 0; --i) {
    for (int k = corners - 1; k >= 0; --k) {
      const float alongBank = i == kBankSteps
                                  ? -HUGE_VALF
                                  : std::min(areaOf(arm.bank[i], arm.bank[i + 1], corner(k)), best[i + 1][k].first);
      const float alongRim =
          k + 1 == corners ? -HUGE_VALF : std::min(areaOf(arm.bank[i], corner(k + 1), corner(k)), best[i][k + 1].first);
      best[i][k] = {i == kBankSteps && k + 1 == corners ? HUGE_VALF : std::max(alongBank, alongRim),
                    alongBank >= alongRim};
    }
  }
  std::array<int, kBankSteps> shares{};
  for (int i = 0, k = 0; i < kBankSteps; ++i) {
    while (!best[i][k].second) ++k;
    shares[i] = k;
  }
  return shares;
}

}  // namespace

int GroundMeshWriter::addMouth(const HexTopIndices& top, int direction, EdgeSpan crossing) {
  const int first = vertexCount_;
  for (const Vertex& point : mouthOf(rimOf(top), direction, crossing)) add(point);
  return first;
}

void GroundMeshWriter::fillRiverTop(const HexTopIndices& top, const MeshedHexTop& outline, const RiverPlan& plan,
                                    const std::array<int, kDirections>& mouths) {
  const int hub = add(asRiverBed(outline.vertexAt(plan.arms.front().bed.back())));
  std::array<std::array<int, kArmSteps + 1>, kDirections> beds{};
  for (const RiverPlan::RiverArm& arm : plan.arms) {
    beds[arm.direction].front() = mouths[arm.direction] + 1;
    for (int i = 1; i < kArmSteps; ++i) beds[arm.direction][i] = add(asRiverBed(outline.vertexAt(arm.bed[i])));
    beds[arm.direction].back() = hub;
  }
  for (const RiverPlan::RiverArm& arm : plan.arms) {
    const int next = plan.after(arm).direction;
    const int corners = 1 + turned(next - arm.direction, -1);
    const auto cornerAt = [&](int count) { return top.first + turned(arm.direction + 1, count); };
    const auto bedAt = [&](int i) { return i <= kArmSteps ? beds[arm.direction][i] : beds[next][kBankSteps - i]; };
    int bank = mouths[arm.direction] + 2;
    int passed = 0;
    const auto passTo = [&](int corner) {
      for (; passed < corner; ++passed) triangle(bank, cornerAt(passed + 1), cornerAt(passed));
    };
    const auto bedPoint = [&](int i) { return i <= kArmSteps ? arm.bed[i] : plan.after(arm).bed[kBankSteps - i]; };
    const std::array<int, kBankSteps> shares = sharesOfBank(outline, arm, corners);
    for (int i = 0; i < kBankSteps; ++i) {
      passTo(shares[i]);
      const int further = i + 1 == kBankSteps ? mouths[next] : add(outline.vertexAt(arm.bank[i + 1]));
      triangle(bank, further, cornerAt(passed));
      const auto smaller = [](glm::vec2 a, glm::vec2 b, glm::vec2 c, glm::vec2 d) {
        return std::min(areaOf(a, b, c), areaOf(a, c, d));
      };
      if (smaller(arm.bank[i + 1], arm.bank[i], bedPoint(i), bedPoint(i + 1)) >
          smaller(arm.bank[i], bedPoint(i), bedPoint(i + 1), arm.bank[i + 1])) {
        quad(further, bank, bedAt(i), bedAt(i + 1));
      } else {
        quad(bank, bedAt(i), bedAt(i + 1), further);
      }
      bank = further;
    }
    passTo(corners - 1);
  }
}

void GroundMeshWriter::fillRiverConnector(VerticesBetweenHexTops left, VerticesBetweenHexTops right,
                                          HexTopVertex nearMouth, HexTopVertex farMouth) {
  constexpr int kLast = std::tuple_size_v<RiverEdgeVertices> - 1;
  const bool descending = nearMouth.level > farMouth.level;
  for (int i = 0; i <= kLast; ++i) {
    const HexTopVertex near{nearMouth.level, nearMouth.vertex + i};
    const HexTopVertex far{farMouth.level, farMouth.vertex + kLast - i};
    const VerticesBetweenHexTops rail{near.vertex, addSide(near, far), far.vertex};
    fillBetween(std::exchange(left, rail), rail, descending);
  }
  fillBetween(left, right, descending);
}

}  // namespace hexmap
