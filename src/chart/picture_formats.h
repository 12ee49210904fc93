#pragma once

#include "chart/picture_kind.h"
#include "exchange/format.h"

namespace hexmap {

// These functions return the export formats for one kind of top-down picture, such as the chart. By default, each
// format shows only what the players may see.

/// Returns the export format that writes a PNG or a JPEG, which may be sized for a virtual tabletop.
FileFormat pictureFormat(const TopViewRenderer& kind, std::string_view id);
FileFormat pdfFormat(const TopViewRenderer& kind, std::string_view id);
FileFormat svgFormat(const TopViewRenderer& kind, std::string_view id);
FileFormat webPageFormat(const TopViewRenderer& kind, std::string_view id);

}  // namespace hexmap
