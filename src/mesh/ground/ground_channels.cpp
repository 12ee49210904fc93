#include "mesh/ground/channel.h"
#include "mesh/ground/ground_writer.h"

namespace hexmap {

int GroundWriter::addMouth(const Top& top, int direction) {
  const int first = vertexCount_;
  for (const Vertex& point : mouthOf(rimOf(top), direction)) add(point);
  return first;
}

void GroundWriter::fillRiverTop(const Top& top, unsigned edges, const std::array<int, kDirections>& mouths) {
  constexpr float kBedShare = (1 - (2 * Channel::kBed)) / (1 - (2 * Channel::kBank));
  const RimView rim = rimOf(top);
  const Vertex centre = centreOf(rim);
  const int middle = add(asRiverBed(centre));
  const int banks = vertexCount_;
  for (int k = 0; k < kDirections; ++k) add(levelBetween(centre, rim[k], hubReach(edges, k)));
  const int beds = vertexCount_;
  for (int k = 0; k < kDirections; ++k) add(asRiverBed(levelBetween(centre, rim[k], hubReach(edges, k) * kBedShare)));

  for (int left = 0; left < kDirections; ++left) {
    const int right = (left + 1) % kDirections;
    triangle(middle, beds + right, beds + left);
    if (hasEdge(edges, left)) {
      const int mouth = mouths[left];
      triangle(banks + left, mouth, top.first + left);
      quad(banks + left, beds + left, mouth + 1, mouth);
      quad(beds + left, beds + right, mouth + 2, mouth + 1);
      quad(beds + right, banks + right, mouth + 3, mouth + 2);
      triangle(banks + right, top.first + right, mouth + 3);
    } else {
      quad(beds + left, beds + right, banks + right, banks + left);
      quad(banks + left, banks + right, top.first + right, top.first + left);
    }
  }
}

void GroundWriter::fillRiverBridge(Rail left, Rail right, Tip nearMouth, Tip farMouth) {
  const bool descending = nearMouth.level > farMouth.level;
  for (int i = 0; i < 4; ++i) {
    const Tip near{nearMouth.level, nearMouth.vertex + i};
    const Tip far{farMouth.level, farMouth.vertex + 3 - i};
    const Rail rail{near.vertex, addSide(near, far), far.vertex};
    fillBetween(std::exchange(left, rail), rail, descending);
  }
  fillBetween(left, right, descending);
}

}  // namespace hexmap
