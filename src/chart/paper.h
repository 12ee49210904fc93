#pragma once

#include "chart/picture_kind.h"
#include "exchange/format.h"

namespace hexmap {

Result<std::string> describePaper(const ExportRequest& what);

/// Writes a map as a PDF for printing: an overview page if one is needed, the sheets of the map, and the list of places
/// if the options ask for it.
void writePaper(const TopViewRenderer& kind, const ExportRequest& what, const ByteSink& sink, const Progress& progress);

/// Returns a preview of the first page of a PDF export, at most `most` pixels wide and high.
RgbaImage previewOfPaper(const TopViewRenderer& kind, const ExportRequest& what, glm::ivec2 most);

}  // namespace hexmap
