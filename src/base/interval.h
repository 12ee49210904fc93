#pragma once

namespace hexmap {

/// The numbers from `min` to `max`, both included.
struct Interval {
  double min;
  double max;
};

}  // namespace hexmap
