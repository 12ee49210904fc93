#pragma once

#include <set>

#include "edit/clip.h"
#include "edit/document.h"
#include "edit/paint.h"
#include "editor/autosave.h"
#include "editor/camera.h"
#include "editor/dialogs.h"
#include "editor/settings_keeper.h"
#include "editor/tool.h"
#include "io/formats.h"
#include "mesh/scene.h"

namespace hexmap {

/// What the editor takes from the world around it.
struct Environment {
  Formats formats = basicFormats();
  Path settingsFile;
  std::vector<Path> recoveryFolders;  ///< Best first.
  DiskCalls disk;
  std::function<void()> wake = [] {};  ///< Called from other threads when `tick` has something to do.
};

/// What a left click does: use the chosen tool, or something else for a while.
enum class Mode : std::uint8_t { kTool, kPaste, kSymmetryCentre };

/// A long piece of work. Nothing else changes the document while it runs.
struct Job {
  std::string title;

  std::unique_ptr<Task<Continuation>> task;
  bool saves = false;
};

struct Notice {
  std::string text;
  double until = 0;
};

enum class Button : std::uint8_t { kLeft, kMiddle, kRight };

/// The mouse and the keys, as far as they concern the map.
struct InputState {
  enum class Drag : std::uint8_t { kTool, kOrbit, kPan, kUndecided };
  struct Press {
    Button button;
    Drag drag;
    glm::dvec2 pixel;
  };

  std::optional<glm::dvec2> pixel;  ///< Nothing while the pointer is elsewhere.
  Modifiers keys;
  std::optional<Press> press;
  std::set<std::string> held;  ///< Keys that act for as long as they are down, by position.
  Offset gestureCell;          ///< The last cell that the gesture was given.
  glm::dvec2 grab{};           ///< From the pointer to the marker whose name it has hold of.
};

/// Where a marker's name is drawn, in pixels.
struct NamePlate {
  MarkerId marker;
  glm::dvec2 min;
  glm::dvec2 max;
};

/// All that a preview depends on.
struct PreviewInputs {
  StateId state;
  ToolInput input;
  ToolSettings tools;
  Mode mode;
  Shared<CellSet> selection;
  std::optional<Offset> symmetryCentre;
  std::shared_ptr<const Clip> clipboard;
  HexTransform pasteTransform;
  std::optional<Offset> lastStrokeEnd;
  std::optional<Offset> routeStart;
  bool operator==(const PreviewInputs&) const = default;
};

/// The whole state of the program, without its window. Free functions, grouped by subject, work on it.
/// Whatever an undo or another map could put out of range is read through a function below, which checks it.
struct Editor {
  /// Starts on the welcome map, with the stored settings.
  explicit Editor(Environment surroundings);

  Environment environment;
  Settings settings;
  SettingsKeeper settingsKeeper;
  double now = 0;  ///< Seconds, as given to `tick`.

  Document document;
  Origin origin;
  std::optional<FileStamp> declinedReload;  ///< A change on disk that the user has been asked about.
  double nextFileCheck = 0;
  Autosave autosave;

  glm::ivec2 viewport{1280, 720};  ///< In pixels.
  Camera camera;
  std::optional<Camera> cameraBeforePreview;  ///< Of a form that moves the camera to show its result.
  bool showHint = true;
  bool showStatistics = false;

  Mode mode = Mode::kTool;
  Shared<CellSet> selection;
  GridShape selectionShape;              ///< Of the map that it was made on.
  std::optional<Offset> symmetryCentre;  ///< By default the middle of the map.
  std::shared_ptr<const Clip> clipboard;
  HexTransform pasteTransform;
  std::vector<NamePlate> namePlates;  ///< As of the last frame; the last is on top.
  MarkerId marker = 0;
  bool nameMarker = false;  ///< The marker is new, so its name field should take the keyboard.
  std::optional<Offset> lastStrokeEnd;
  std::optional<Offset> routeStart;  ///< The first of the two clicks for a road.

  InputState input;
  std::unique_ptr<Gesture> gesture;
  Preview preview;
  std::optional<PreviewInputs> previewFor;
  std::string stagedLabel;  ///< Of an edit that a panel's control has staged and not yet committed.
  double stagedAt = 0;

  std::vector<Dialog> dialogs;  ///< The last is on top.
  Notice notice;
  std::optional<Job> job;
  bool finished = false;  ///< The program should end.
};

/// Does what is due at `now`: moving the camera by held keys, finishing a job, autosaving, watching the file.
/// Returns whether anything visible changed.
bool tick(Editor& editor, double now);

/// Tells the autosave what is unsaved now, a stroke or a word that is under way included. It is quick.
void noteUnsavedWork(Editor& editor, std::optional<RecoverySlot> recoveredFrom = std::nullopt);
/// When `tick` is next needed, if nothing else happens first.
std::optional<double> nextTick(const Editor& editor);

/// Puts another map in the editor, with a new history and a view of all of it.
void replaceDocument(Editor& editor, Map map, Origin origin);

/// Shows a line over the map for a few seconds.
void notify(Editor& editor, std::string text);

/// Whether the map takes input, which it does not under a dialog or during a job.
inline bool interactive(const Editor& editor) { return editor.dialogs.empty() && !editor.job; }

/// Whether the dialog on top shows its effect on the map. The mouse can then still move the camera.
inline bool previewing(const Editor& editor) {
  return !editor.dialogs.empty() && !editor.job && editor.document.staging();
}

/// With the staged edit or the ghost of a paste.
inline const Map& shownMap(const Editor& editor) {
  return editor.preview.ghost ? *editor.preview.ghost : editor.document.map();
}
inline View viewOf(const Editor& editor) { return viewOf(editor.camera, editor.document.map(), editor.viewport); }
Overlays overlaysOf(const Editor& editor);

int chosenTerrain(const Editor& editor);
Paint chosenPaint(const Editor& editor);
/// The colour that the brush would put down.
std::optional<Colour> chosenTint(const Editor& editor);
/// Why the brush would do nothing; empty if it would.
std::string paintRefusal(const Editor& editor);
/// Makes a cell's colour and elevation the chosen ones.
void pickUp(Editor& editor, Offset cell);

std::optional<int> chosenMarker(const Editor& editor);

Offset symmetryCentreOf(const Editor& editor);
Symmetry symmetryOf(const Editor& editor);

/// Empty if nothing is selected.
Shared<CellSet> selectionOf(const Editor& editor);
void select(Editor& editor, Shared<CellSet> cells);
/// Those of `cells` that tools may change.
CellSet masked(const CellSet& selection, CellSet cells);
inline CellSet masked(const Editor& editor, CellSet cells) { return masked(*selectionOf(editor), std::move(cells)); }

/// The cells that the brush and its images pass over between two cells.
CellSet sweptCells(const Editor& editor, Offset from, Offset to);

/// Finds, within a rectangle, the cells like a seed, and adds their images. It holds a snapshot, so a job can run it.
using SimilarSearch = std::function<CellSet(CellRect)>;
SimilarSearch similarSearch(const Editor& editor, Offset seed, bool everywhere);
/// As much of the map around `cell` as can be searched for every move of the pointer.
CellRect previewWindow(const Editor& editor, Offset cell);

}  // namespace hexmap
