#pragma once

#include "base/options.h"
#include "exchange/format.h"
#include "exchange/pictures/picture_frame.h"

namespace hexmap {

inline constexpr OptionKey<std::string> kPaperOption{"paper"};
inline constexpr OptionKey<bool> kKeyOption{"key"};

// This file divides a map among sheets of paper. Lengths are in millimetres.

/// Returns the options for the paper, the size of a hex and the list of places. A raster picture also gets one for its
/// resolution.
OptionRows paperOptions(bool vector);

struct PaperLayout {
  /// Few printers can print nearer to the paper's edge than this. The sheet's name and the ruler lie in this margin.
  static constexpr double kMargin = 10;
  /// Neighbouring sheets overlap by this many millimetres.
  static constexpr double kOverlap = 6;
  /// The map and the list of places together may take at most this many sheets.
  static constexpr std::size_t kMost = 500;

  glm::dvec2 page{};
  PictureFrame frame;  ///< The frame holds the map without its decorations.
  /// The map and its decorations are scaled to fit one sheet. Otherwise the frame has the true resolution.
  bool fitted = false;
  glm::ivec2 counts{1};
  std::vector<Offset> places;  ///< These are the columns and rows of the sheets that are not blank, row by row.
  double hex = 0;
  bool overview = false;

  [[nodiscard]] glm::dvec2 room() const { return page - (2 * kMargin); }
  /// Returns where a sheet's printed area starts, from the corner of the frame. A single sheet has the map in its
  /// middle.
  [[nodiscard]] glm::dvec2 cornerOf(Offset place) const;
  /// Returns a sheet's name, such as "B3": a letter for its row and a number for its column.
  [[nodiscard]] static std::string labelOf(Offset place);
};

/// Divides the exported region among sheets, in portrait or in landscape, whichever takes fewer.
Result<PaperLayout> sheetsFor(const Export& what);

inline constexpr double kMillimetresPerInch = 25.4;

}  // namespace hexmap
