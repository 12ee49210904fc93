#pragma once

#include "chart/plate.h"
#include "exchange/format.h"

namespace hexmap {

Result<std::string> describePaper(const Export& what);

/// The overview if there is one, the sheets, and the key if it is asked for.
void writePaper(const PlateKind& kind, const Export& what, const Sink& sink, const Progress& progress);

/// The first page.
Sprite previewOfPaper(const PlateKind& kind, const Export& what, glm::ivec2 most);

}  // namespace hexmap
