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

/// What the window shows: the game master's whole map, or only the players' map, with or without the panels.
enum class ViewMode : std::uint8_t { kEverything, kPlayersView, kPresentation };

/// The states of the document that the players have had on their screen since they began to watch.
struct StatesSeenByPlayers {
  HistoryStateId after = 0;         ///< Every state with a higher id was made while the players watched.
  std::set<HistoryStateId> others;  ///< The earlier states that the players have seen.
};

/// Whether the players are looking at the window, and what they have been shown.
struct PlayersView {
  ViewMode mode = ViewMode::kEverything;
  StatesSeenByPlayers seen;
  mutable PlayersMapCache mapCache;
};

/// The file that a map belongs to, and what the editor knows about changes that other programs make to that file.
struct MapFile {
  MapOrigin origin;
  std::optional<FileStamp> declinedReload;  ///< The last version on disk that the user was asked to reload.
  double nextCheck = 0;                     ///< When to look at the file again, in seconds.
  std::set<Path> agreedFiles;  ///< Files outside the map's folder that the user has chosen, or has let hexmap use.
};

/// An edit that a slider or a text field has staged in the document, and that is not an undo step yet.
struct PendingControlEdit {
  std::string label;     ///< The name of the undo step. It is empty if no edit is pending.
  double changedAt = 0;  ///< When the control last changed, in seconds.
};

/// The hexes that the user has selected.
struct HexSelection {
  Shared<CellSet> cells;
  GridShape shape;  ///< The map's shape when the hexes were selected. The selection is ignored on any other shape.
};

/// The places that the user has chosen for editing, by their uids.
struct ChosenMarkers {
  Uid first;                ///< The place that the panel's form shows. The uid is empty if no place is chosen.
  std::vector<Uid> others;  ///< The places that are edited along with the first, sorted by uid.
};

/// The field (a user's own layer of regions or numbers) that is chosen, and the value to paint into it.
struct FieldBrush {
  int field = 0;
  int value = 1;
  bool active = false;  ///< Whether the tools paint this value, in place of a terrain and a height.

  bool operator==(const FieldBrush&) const = default;
};

/// What the painting tools put down, besides the terrain and the height that are kept in the settings.
struct PaintChoice {
  FieldBrush field;
  std::optional<TerrainBrush> landscape;  ///< A landscape is painted in place of the chosen terrain.
  std::optional<Colour> newColour;        ///< A colour that joins the palette when it is first painted.
  std::string model = "windmill";         ///< The name of the model that the Model tool places.

  bool operator==(const PaintChoice&) const = default;
};

/// What the tools remember about a map from one click to the next.
struct ToolMemory {
  /// The chosen tool's own state, such as the first end of a road. Escape, another tool or a resize empties it.
  std::any state;
  std::optional<Offset> lastStrokeEnd;
  std::optional<Offset> symmetryCentre;  ///< Without a value, symmetry turns about the middle of the map.
};

/// What the Export dialog remembers about a map.
struct ExportMemory {
  bool onlySelection = false;
  Path lastPicture;                     ///< The last saved picture, until the user opens it.
  HistoryStateId lastPictureState = 0;  ///< The state of the document that the last saved picture shows.
};

/// Asks the side panel to show something that a command has just added, and to put the caret in its name.
enum class PanelRequest : std::uint8_t { kNothing, kMarker, kField, kRegion, kFindings, kUnderlay, kStamp, kArt };

/// The pixels of the picture that lies over the map for tracing, which are read in the background.
struct UnderlayPicture {
  std::string file;
  std::shared_ptr<const Sprite> picture;  ///< The picture is null while it is being read, or if it cannot be read.
  std::string problem;
  std::shared_ptr<Task<Result<Sprite>>> reading;
};

/// The map's theme as it was last read from its files, which are checked for changes at intervals.
struct WatchedTheme {
  std::shared_ptr<const Theme> theme;
  std::shared_ptr<Task<std::shared_ptr<const Theme>>> reading;
  double nextCheck = 0;
};

/// The findings of Check the map, together with the map that was checked.
struct CheckResult {
  Map map;
  MapCheckReport findings;
  Shared<Fields> territories{Fields{findings.territories}};
};

/// A list that the user steps through on the map: the changes since another version, or the conflicts that a merge has
/// left.
struct ChangeReview {
  std::string title;
  bool conflicts = false;
  std::vector<ListedChange> changes;
  GridShape shape;        ///< The shape of the map that the changes refer to.
  Shared<CellSet> cells;  ///< The hexes of all the changes together.
  int current = -1;
  Shared<CellSet> currentCells;
};

/// A document, with everything that the user has chosen in it. It is replaced whole when another map opens in its tab.
/// An undo can put a choice out of range, so choices are read through the functions below, which check them.
struct OpenMap {
  Document document;
  MapFile file;
  PlayersView players;

  PendingControlEdit controlEdit;
  HexSelection selection;
  ChosenMarkers markers;
  PaintChoice paint;
  ToolMemory tools;
  ExportMemory exports;
  PanelRequest panelRequest = PanelRequest::kNothing;

  // `tick` keeps these members in step with the document.
  UnderlayPicture underlay;
  WatchedTheme theme;
  std::shared_ptr<const CheckResult> checked;  ///< The result of Check the map. It is null while the check is closed.
  std::optional<ChangeReview> review;
  Shared<Conflicts> reviewedConflicts;  ///< The map's conflicts, as of when `review` was last brought up to date.
};

/// Returns the selected hexes. The set is empty if nothing is selected.
Shared<CellSet> selectionOf(const OpenMap& open);
void select(OpenMap& open, Shared<CellSet> cells);

std::optional<int> chosenMarker(const OpenMap& open);
/// Returns the indices of all the chosen places, in rising order.
std::vector<int> chosenMarkers(const OpenMap& open);
/// Chooses one place, and no others. An empty uid chooses none.
void chooseMarker(OpenMap& open, const Uid& id);
/// Chooses the places at `indices` of the map's list, and no others. The form shows the first of them.
void chooseMarkers(OpenMap& open, std::span<const int> indices);
/// Adds a place to the chosen places, or takes it out if it is among them.
void toggleMarker(OpenMap& open, const Uid& id);

/// Returns the chosen field, with a value that the field can hold. Returns nothing if the map has no fields.
std::optional<FieldBrush> fieldBrushOf(const OpenMap& open);

inline bool playersWatch(const OpenMap& open) { return open.players.mode != ViewMode::kEverything; }

/// Returns the map that may be on the screen: the players' map while they watch, and otherwise the whole map.
const Map& visibleMap(const OpenMap& open);
/// Returns the pixels of the traced picture, or null if the map has none or it has not been read yet.
std::shared_ptr<const Sprite> underlayPictureOf(const OpenMap& open);
Offset symmetryCentreOf(const OpenMap& open);

void commitStagedEdit(OpenMap& open);

/// Whether undo or redo may go to the neighbouring `position` of the history. While players watch, it may lead only to
/// what they have seen already, or take back a reveal.
bool mayTravelTo(const OpenMap& open, int position);

/// Whether a file that the map names may be packed, copied or changed without asking the user.
bool mayUseFile(const OpenMap& open, const Path& file);

/// Returns the map's name, such as "island.hexmap" or "Untitled". A file's name can give a secret away, so while
/// players watch the name is "The map".
inline std::string nameOf(const OpenMap& open) {
  return playersWatch(open) ? "The map" : open.file.origin.path.filename().string();
}

}  // namespace hexmap
