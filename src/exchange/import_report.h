#pragma once

#include <map>
#include <string>
#include <vector>

#include "map/map.h"

namespace hexmap {

/// A map that was opened or imported, with the warnings from reading it.
struct LoadedMap {
  Map map;
  std::vector<std::string> warnings;  ///< Messages about what the import changed or left out.
};

/// Counts the things that an import had to change or leave out, by message. The messages are not copied, so they must
/// outlive the report.
class ImportReport {
 public:
  void note(std::string_view what, std::int64_t count = 1) {
    if (count > 0) counts_[what] += count;
  }

  /// Clamps an imported `value` to the range from `least` to `greatest`. If that changes it, the warning `what` is
  /// counted.
  int clamp(std::int64_t value, int least, int greatest, std::string_view what) {
    if (value < least || value > greatest) note(what);
    return static_cast<int>(std::clamp<std::int64_t>(value, least, greatest));
  }

  [[nodiscard]] std::vector<std::string> lines() const {
    std::vector<std::string> all;
    all.reserve(counts_.size());
    for (const auto& [what, count] : counts_) all.push_back(fmt::format("{}: {}", what, count));
    return all;
  }

 private:
  std::map<std::string_view, std::int64_t> counts_;
};

}  // namespace hexmap
