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

/// What the window shows: the game master's whole map, the map as the players may see it, or the players' map without
/// UI panels.
enum class ViewMode : std::uint8_t { kEverything, kPlayersView, kPresentation };

/// The states in the undo history that have been displayed since the players' view was switched on.
struct StatesSeenByPlayers {
  HistoryStateId after = 0;         ///< Every undo state with a higher id was created during the players' view.
  std::set<HistoryStateId> others;  ///< The older undo states that the players have also been shown.
};

/// Whether the players are looking at the window, and what they have been shown.
struct PlayersView {
  ViewMode mode = ViewMode::kEverything;
  StatesSeenByPlayers seen;
  mutable PlayersMapCache mapCache;
};

/// The file that a map belongs to, and what the editor knows about changes that other programs make to that file.
struct MapFile {
  MapSourceFile origin;
  std::optional<FileTimeAndSize>
      declinedReload;          ///< The last version of the map's file that the user was offered to reload.
  double nextCheck = 0;        ///< When to next poll the map's file for changes, in seconds.
  std::set<Path> agreedFiles;  ///< Files outside the map's folder that the user has chosen, or has let hexmap use.
};

/// An edit from a slider or a text box that already shows on the map, but is not an undo step yet.
struct PendingControlEdit {
  std::string label;     ///< The name that the edit will have in the undo history. It is empty if no edit is pending.
  double changedAt = 0;  ///< When the slider or text box last changed, in seconds.
};

/// The hexes that the user has selected.
struct HexSelection {
  Shared<CellSet> cells;
  /// The map's size and layout when the hexes were selected. The selection is ignored if they differ.
  GridShape shape;
};

/// The map markers that the user has selected for editing, by their unique ids.
struct ChosenMarkers {
  /// The marker whose properties the side panel shows. The id is empty if no marker is selected.
  Uid first;
  std::vector<Uid> others;  ///< The selected markers other than `first`, sorted by id.
};

/// The user-defined data layer (a "field") that is chosen for painting, and the value to paint into it.
struct FieldBrush {
  int field = 0;
  int value = 1;
  bool active = false;  ///< Whether the painting tools write to the data layer, instead of painting terrain and height.

  bool operator==(const FieldBrush&) const = default;
};

/// What the painting tools put down, besides the terrain and the height that are kept in the settings.
struct PaintChoice {
  FieldBrush field;
  std::optional<TerrainBrush> landscape;  ///< A brush preset that, if set, is painted instead of the chosen terrain.
  /// A custom colour, which becomes a terrain in the palette when first painted.
  std::optional<Colour> newColour;
  std::string model = "windmill";  ///< The name of the model that the Model tool places.

  bool operator==(const PaintChoice&) const = default;
};

/// What the tools remember about a map from one click to the next.
struct PerMapToolState {
  /// The current tool's own state, such as the first end of a road. Pressing Escape, switching tools or resizing the
  /// map clears it.
  std::any state;
  std::optional<Offset> lastStrokeEnd;
  std::optional<Offset> symmetryCentre;  ///< The centre for symmetric editing. If unset, the middle of the map is used.
};

/// What the Export dialog remembers about a map.
struct PerMapExportState {
  bool onlySelection = false;
  Path lastPicture;                     ///< The most recently exported image, until the user opens it.
  HistoryStateId lastPictureState = 0;  ///< The undo state that the most recently exported image shows.
};

/// Asks the user interface to show something that a command has just added, and to focus any text box for its name.
enum class UiShowRequest : std::uint8_t { kNothing, kMarker, kField, kRegion, kFindings, kUnderlay, kStamp, kArt };

/// The pixels of the picture that lies over the map for tracing, which are read in the background.
struct UnderlayPicture {
  std::string file;
  std::shared_ptr<const RgbaImage> picture;  ///< The picture is null while it is being read, or if it cannot be read.
  std::string problem;
  std::shared_ptr<Task<Result<RgbaImage>>> reading;
};

/// The map's theme as it was last read from its files, which are checked for changes at intervals.
struct AutoReloadedTheme {
  std::shared_ptr<const Theme> theme;
  std::shared_ptr<Task<std::shared_ptr<const Theme>>> reading;
  double nextCheck = 0;
};

/// The results of the "Check the map" command, together with the map that was checked.
struct CheckedMapAndReport {
  Map map;
  MapCheckReport findings;
  Shared<Fields> territories{Fields{findings.territories}};
};

/// A list that the user steps through on the map: the changes since another version, or the conflicts that a merge has
/// left.
struct ChangeListReview {
  std::string title;
  bool conflicts = false;
  std::vector<MapDiffEntry> changes;
  GridShape shape;        ///< The shape of the map that the changes refer to.
  Shared<CellSet> cells;  ///< The union of the hexes that the listed changes affect.
  int current = -1;
  Shared<CellSet> currentCells;
};

/// A map document, with the user's selections and tool choices in it. It is replaced whole when another map opens in
/// its tab. An undo can invalidate those choices, so read them through checked accessors such as `selectionOf`.
struct OpenMap {
  Document document;
  MapFile file;
  PlayersView players;

  PendingControlEdit controlEdit;
  HexSelection selection;
  ChosenMarkers markers;
  PaintChoice paint;
  PerMapToolState tools;
  PerMapExportState exports;
  UiShowRequest panelRequest = UiShowRequest::kNothing;

  // `tick` keeps the tracing image, the theme, the check results and the conflict list in sync with the document.
  UnderlayPicture underlay;
  AutoReloadedTheme theme;
  std::shared_ptr<const CheckedMapAndReport>
      checked;  ///< The results of "Check the map", or null while they are closed.
  std::optional<ChangeListReview> review;
  Shared<MergeConflicts> reviewedConflicts;  ///< The map's merge conflicts, as of when `review` was last updated.
};

/// Returns the selected hexes. The set is empty if nothing is selected.
Shared<CellSet> selectionOf(const OpenMap& open);
void select(OpenMap& open, Shared<CellSet> cells);

std::optional<int> chosenMarker(const OpenMap& open);
/// Returns the indices of all the selected map markers, in ascending order.
std::vector<int> chosenMarkers(const OpenMap& open);
/// Selects one map marker, and deselects the others. An empty id selects none.
void chooseMarker(OpenMap& open, const Uid& id);
/// Selects exactly the map markers at `indices`. The side panel shows the properties of the first.
void chooseMarkers(OpenMap& open, std::span<const int> indices);
/// Toggles whether one map marker is selected.
void toggleMarker(OpenMap& open, const Uid& id);

/// Returns the data layer chosen for painting, with the paint value clamped to that layer's range. Returns nothing if
/// the map has no data layers.
std::optional<FieldBrush> fieldBrushOf(const OpenMap& open);

inline bool playersWatch(const OpenMap& open) { return open.players.mode != ViewMode::kEverything; }

/// Returns the map that may be displayed: a copy without secrets in the players' view, and otherwise the whole map.
const Map& visibleMap(const OpenMap& open);
/// Returns the pixels of the traced picture, or null if the map has none or it has not been read yet.
std::shared_ptr<const RgbaImage> underlayPictureOf(const OpenMap& open);
Offset symmetryCentreOf(const OpenMap& open);

void commitStagedEdit(OpenMap& open);

/// Whether undo or redo may step to the adjacent `position` in the undo history. In the players' view, it may only
/// reach a state that the players have seen already, or undo the revealing of hexes.
bool mayTravelTo(const OpenMap& open, int position);

/// Whether a file that the map refers to may be bundled into an export, copied or modified without asking the user.
bool mayUseFile(const OpenMap& open, const Path& file);

/// Returns the map's name, such as "island.hexmap" or "Untitled". A file name can give a secret away, so in the
/// players' view it returns "The map".
inline std::string nameOf(const OpenMap& open) {
  return playersWatch(open) ? "The map" : open.file.origin.path.filename().string();
}

}  // namespace hexmap
