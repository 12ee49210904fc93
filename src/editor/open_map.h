#pragma once

#include <any>

#include "edit/document.h"
#include "editor/storage/recovery.h"
#include "map/cell_set.h"
#include "platform/files.h"

namespace hexmap {

/// All that belongs to the map that is open. It is replaced whole when another opens.
/// Whatever an undo could put out of range is read through a function below, which checks it.
struct OpenMap {
  Document document;
  Origin origin;
  std::optional<FileStamp> declinedReload;  ///< A change on disk that the user has been asked about.
  double nextFileCheck = 0;

  std::string stagedLabel;  ///< Of an edit that a panel's control has staged and not yet committed.
  double stagedAt = 0;

  Shared<CellSet> selection;
  GridShape selectionShape;              ///< Of the map that it was made on.
  std::optional<Offset> symmetryCentre;  ///< By default the middle of the map.
  MarkerId marker = 0;
  bool nameMarker = false;  ///< The marker is new, so its name field should take the keyboard.
  std::optional<Offset> lastStrokeEnd;
  /// The chosen tool's own, from one click to the next. Escape, another tool or a resize empties it.
  std::any toolState;
};

/// Empty if nothing is selected.
Shared<CellSet> selectionOf(const OpenMap& open);
void select(OpenMap& open, Shared<CellSet> cells);

std::optional<int> chosenMarker(const OpenMap& open);
Offset symmetryCentreOf(const OpenMap& open);

void commitStagedEdit(OpenMap& open);

/// "island.hexmap", or "Untitled".
inline std::string nameOf(const OpenMap& open) { return open.origin.path.filename().string(); }

}  // namespace hexmap
