#pragma once

#include <any>
#include <set>

#include "analysis/check.h"
#include "base/task.h"
#include "edit/document.h"
#include "edit/terrain_brush.h"
#include "editor/storage/recovery.h"
#include "map/cell_set.h"
#include "map/players/players.h"
#include "map/sprite.h"
#include "platform/files.h"
#include "team/diff.h"
#include "theme/theme.h"

namespace hexmap {

/// What the window shows. Players may be looking at either of the last two.
enum class Showing : std::uint8_t { kEverything, kPlayersView, kPresentation };

/// The states of the document that the players have had on their screen since they began to watch.
struct ShownStates {
  StateId after = 0;         ///< Every state with a higher id was made while they watched.
  std::set<StateId> others;  ///< Earlier states that they have seen.
};

/// The chosen field, and the value for it.
struct FieldBrush {
  int field = 0;
  int value = 1;
  bool active = false;  ///< Painting puts this down, in place of a colour and an elevation.

  bool operator==(const FieldBrush&) const = default;
};

/// Something new, which its panel should come forward for, and let the user name.
enum class Naming : std::uint8_t { kNothing, kMarker, kField, kRegion, kFindings, kUnderlay, kStamp, kArt };

/// What is in the underlay's file.
struct UnderlayPicture {
  std::string file;
  std::shared_ptr<const Sprite> picture;  ///< Null while it is being read, or if it cannot be.
  std::string problem;
  std::shared_ptr<Task<Result<Sprite>>> reading;
};

/// The theme's files, as they were last read.
struct WatchedTheme {
  std::shared_ptr<const Theme> theme;
  std::shared_ptr<Task<std::shared_ptr<const Theme>>> reading;
  double nextCheck = 0;
};

/// The findings of a check, and the map that it was of.
struct Checked {
  Map map;
  MapCheckReport findings;
  Shared<Fields> territories{Fields{findings.territories}};
};

/// A list to go through on the map: what differs from another version, or the conflicts that a merge has left.
struct Review {
  std::string title;
  bool conflicts = false;
  std::vector<ListedChange> remarks;
  GridShape shape;        ///< Of the map that they are about.
  Shared<CellSet> cells;  ///< Of them all.
  int current = -1;
  Shared<CellSet> currentCells;
};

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
  Uid marker;
  std::vector<Uid> moreMarkers;  ///< Chosen along with it, in rising order.
  Naming naming = Naming::kNothing;
  std::optional<Offset> lastStrokeEnd;
  /// The chosen tool's own, from one click to the next. Escape, another tool or a resize empties it.
  std::any toolState;
  FieldBrush fieldBrush;
  std::optional<TerrainBrush> terrainBrush;  ///< Painting puts this down, in place of the chosen terrain.
  std::optional<Colour> newColour;           ///< The same. It joins the palette when it is first painted.
  UnderlayPicture underlay;
  WatchedTheme theme;
  std::string model = "windmill";  ///< That the Model tool places.
  bool exportSelection = false;
  Path lastPicture;  ///< That was saved, until it has been looked at.
  StateId lastPictureOf = 0;
  std::shared_ptr<const Checked> checked;  ///< Null while the check is closed.
  std::optional<Review> review;
  Shared<Conflicts> reviewedConflicts;  ///< The map's conflicts, as of when `review` was last brought up to date.

  std::set<Path> agreedFiles;  ///< Files outside the map's folder that the user has chosen, or has let us use.

  Showing showing = Showing::kEverything;
  ShownStates shown;
  mutable PlayersMapCache playersMap;
};

/// Empty if nothing is selected.
Shared<CellSet> selectionOf(const OpenMap& open);
void select(OpenMap& open, Shared<CellSet> cells);

std::optional<int> chosenMarker(const OpenMap& open);
/// It and those that are chosen with it, in rising order.
std::vector<int> chosenMarkers(const OpenMap& open);
/// An empty uid chooses none.
void chooseMarker(OpenMap& open, const Uid& id);
/// Adds it to those that are chosen, or takes it out.
void toggleMarker(OpenMap& open, const Uid& id);

/// With a value that the field can hold. Nothing if the map has no fields.
std::optional<FieldBrush> fieldBrushOf(const OpenMap& open);

inline bool playersWatch(const OpenMap& open) { return open.showing != Showing::kEverything; }

/// All that the picture, the camera, the minimap and the status bar may go by: while players watch, their map.
const Map& visibleMap(const OpenMap& open);
/// Null unless the map has an underlay, and that has been read.
std::shared_ptr<const Sprite> underlayPictureOf(const OpenMap& open);
Offset symmetryCentreOf(const OpenMap& open);

void commitStagedEdit(OpenMap& open);

/// Whether undo or redo may go to the neighbouring `position` of the history. While players watch, it may lead only to
/// what they have seen already, or take back a reveal.
bool mayTravelTo(const OpenMap& open, int position);

/// Whether a file that the map names may be packed, copied or changed without asking the user.
bool mayUseFile(const OpenMap& open, const Path& file);

/// "island.hexmap", or "Untitled". A file's name can give a secret away, so while players watch it is "The map".
inline std::string nameOf(const OpenMap& open) {
  return playersWatch(open) ? "The map" : open.origin.path.filename().string();
}

}  // namespace hexmap
