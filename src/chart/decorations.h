#pragma once

#include "base/options.h"
#include "chart/drawing.h"
#include "exchange/format.h"
#include "exchange/pictures/picture_frame.h"
#include "text/caption.h"
#include "text/typesetter.h"

namespace hexmap {

inline constexpr OptionKey<std::string> kTitleOption{"title"};
inline constexpr OptionKey<bool> kLegendOption{"legend"};
inline constexpr OptionKey<bool> kScaleBarOption{"scale-bar"};
inline constexpr OptionKey<bool> kCompassOption{"compass"};

/// Returns the export options for a title, a legend, a scale bar and a compass.
OptionDeclarations decorationOptions();

/// The title, legend, scale bar and compass around a chart.
struct ChartDecorations {
  /// The picture's size and position on the map, enlarged to hold the title, legend, scale bar and compass.
  PictureScaleAndOrigin frame;
  Drawing drawing;
};

/// Lays out the title, legend, scale bar and compass that the export's options ask for, if its file format has such
/// options. They are sized in proportion to the map picture in `frame`.
ChartDecorations decorationsFor(const ExportRequest& what, const PictureScaleAndOrigin& frame);

/// Places one line of text so that the middle of its left end is at `start`.
PlacedText textStartingAt(Typesetter& typesetter, const Caption& caption, glm::dvec2 start);

}  // namespace hexmap
