#pragma once

#include "chart/picture_kind.h"
#include "exchange/format.h"

namespace hexmap {

Result<std::string> describePaper(const Export& what);

/// Writes a PDF with the overview page if there is one, the map's sheets, and the list of places if it is asked for.
void writePaper(const PictureKind& kind, const Export& what, const Sink& sink, const Progress& progress);

/// Returns a picture of the PDF's first page, of at most `most` pixels.
Sprite previewOfPaper(const PictureKind& kind, const Export& what, glm::ivec2 most);

}  // namespace hexmap
