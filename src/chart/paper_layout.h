#pragma once

#include "base/options.h"
#include "exchange/format.h"
#include "exchange/pictures/picture_frame.h"

namespace hexmap {

inline constexpr OptionKey<std::string> kPaperOption{"paper"};
inline constexpr OptionKey<bool> kKeyOption{"key"};

// This file divides a map among sheets of paper. Lengths are in millimetres.

/// Returns the PDF export options for the paper size, the size of a hex and the list of places. A raster picture also
/// gets an option for its resolution.
OptionDeclarations paperOptions(bool vector);

struct PaperLayout {
  /// The page margin, in millimetres. Few printers can print nearer to the paper's edge. The sheet's name and a ruler
  /// for checking the print scale lie in this margin.
  static constexpr double kMargin = 10;
  /// Neighbouring sheets of a printed map overlap by this many millimetres.
  static constexpr double kOverlap = 6;
  /// A PDF export may have at most this many sheets, counting the map and its list of places together.
  static constexpr std::size_t kMost = 500;

  glm::dvec2 page{};
  /// The size and position of the map's picture, without the title, legend, scale bar and compass.
  PictureScaleAndOrigin frame;
  /// If true, the map with its title and legend is scaled to fit one sheet. Otherwise it is printed at the hex size
  /// that the user asked for.
  bool fitted = false;
  glm::ivec2 counts{1};
  /// The column and row, in the grid of printed sheets, of each sheet that is not blank, in reading order.
  std::vector<Offset> places;
  double hex = 0;
  bool overview = false;

  [[nodiscard]] glm::dvec2 room() const { return page - (2 * kMargin); }
  /// Returns where a sheet's printed area starts, in millimetres from the top left of the whole map picture. A map that
  /// needs only one sheet is centred on it.
  [[nodiscard]] glm::dvec2 cornerOf(Offset place) const;
  /// Returns a printed sheet's name, such as "B3": a letter for its row in the grid of sheets, and a number for its
  /// column.
  [[nodiscard]] static std::string labelOf(Offset place);
};

/// Divides the exported part of a map among sheets of paper, in portrait or in landscape, whichever takes fewer.
Result<PaperLayout> sheetsFor(const ExportRequest& what);

inline constexpr double kMillimetresPerInch = 25.4;

}  // namespace hexmap
