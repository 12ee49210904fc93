#pragma once

#include "base/options.h"
#include "exchange/format.h"
#include "exchange/pictures/picture_frame.h"

namespace hexmap {

inline constexpr OptionKey<std::string> kPaperOption{"paper"};
inline constexpr OptionKey<bool> kKeyOption{"key"};

// How a map is cut for paper. Lengths are in millimetres.

/// "paper", the size of a hex, and "key". A picture also has its resolution.
OptionRows paperOptions(bool vector);

struct Sheets {
  /// Few printers reach nearer to the edge. The sheet's name and the ruler lie within it.
  static constexpr double kMargin = 10;
  /// What each sheet has of the next.
  static constexpr double kOverlap = 6;
  /// The limit on the sheets of the map and of the list of places together.
  static constexpr std::size_t kMost = 500;

  glm::dvec2 page{};
  PictureFrame frame;   ///< Of the map alone.
  bool fitted = false;  ///< To one sheet, with its furniture. Otherwise the frame has the true resolution.
  glm::ivec2 counts{1};
  std::vector<Offset> places;  ///< Of those that are not blank, row by row.
  double hex = 0;
  bool overview = false;

  [[nodiscard]] glm::dvec2 room() const { return page - (2 * kMargin); }
  /// Of a sheet's room, from the corner of the frame. One sheet has the map in its middle.
  [[nodiscard]] glm::dvec2 cornerOf(Offset place) const;
  /// A letter for its row and a number for its column, as "B3".
  [[nodiscard]] static std::string labelOf(Offset place);
};

/// The paper lies whichever way takes fewer.
Result<Sheets> sheetsFor(const Export& what);

inline constexpr double kMillimetresPerInch = 25.4;

}  // namespace hexmap
