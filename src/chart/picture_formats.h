#pragma once

#include "chart/picture_kind.h"
#include "exchange/format.h"

namespace hexmap {

// These functions give the file formats for one kind of picture. Each shows the players' map by default.

/// Returns the format for a PNG or a JPEG, which may be sized for a virtual tabletop.
Format pictureFormat(const PictureKind& kind, std::string_view id);
Format pdfFormat(const PictureKind& kind, std::string_view id);
Format svgFormat(const PictureKind& kind, std::string_view id);
Format webPageFormat(const PictureKind& kind, std::string_view id);

}  // namespace hexmap
