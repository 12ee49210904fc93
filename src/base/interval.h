#pragma once

namespace hexmap {

/// A closed interval: the numbers from `min` to `max`, both included.
struct Interval {
  double min;
  double max;
};

}  // namespace hexmap
