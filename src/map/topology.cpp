#include "map/topology.h"

#include "hex/shapes.h"

namespace hexmap {

int Topology::distanceBetween(Offset a, Offset b) const {
  return distance(toAxial(shape_.layout, a), toAxial(shape_.layout, shape_.placeNear(b, a)));
}

int Topology::directionTo(Offset from, Offset to) const {
  return static_cast<int>(std::ranges::find(kSteps, toAxial(shape_.layout, to) - toAxial(shape_.layout, from)) -
                          kSteps.begin());
}

}  // namespace hexmap
