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

/// A title, a legend, a scale bar and a compass.
OptionRows furnitureOptions();

/// What stands around a map.
struct Furniture {
  PictureFrame frame;  ///< With room for it.
  Drawing drawing;
};

/// By those options, if the format has them. Its size goes with the frame's.
Furniture furnish(const Export& what, const PictureFrame& frame);

/// One line that starts at `start`, which is at its middle in height.
Words wordsFrom(Typesetter& typesetter, const Caption& caption, glm::dvec2 start);

}  // namespace hexmap
