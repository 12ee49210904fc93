#pragma once

#include "chart/plate.h"
#include "exchange/format.h"

namespace hexmap {

// The files that a kind of plate can go into. All are for the players unless asked otherwise.

/// A PNG or a JPEG, which may be for a tabletop.
Format pictureFormat(const PlateKind& kind, std::string_view id);
Format pdfFormat(const PlateKind& kind, std::string_view id);
Format svgFormat(const PlateKind& kind, std::string_view id);
Format webPageFormat(const PlateKind& kind, std::string_view id);

}  // namespace hexmap
