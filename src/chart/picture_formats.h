#pragma once

#include "chart/picture_kind.h"
#include "exchange/format.h"

namespace hexmap {

// These functions return the export formats for one kind of top-down picture, such as the chart. By default, each
// format shows only what the players may see.

/// Returns the export format that writes a PNG or a JPEG, which may be sized for a virtual tabletop.
Format pictureFormat(const PictureKind& kind, std::string_view id);
Format pdfFormat(const PictureKind& kind, std::string_view id);
Format svgFormat(const PictureKind& kind, std::string_view id);
Format webPageFormat(const PictureKind& kind, std::string_view id);

}  // namespace hexmap
