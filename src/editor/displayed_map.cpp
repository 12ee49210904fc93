#include "editor/displayed_map.h"

#include <cmath>

#include "editor/commands/check_commands.h"
#include "editor/commands/review_commands.h"
#include "editor/editor.h"

namespace hexmap {
namespace {

/// Returns the map overlays, such as the grid and the brush cursor, that are safe to show to the players too.
GroundOverlays publicOverlaysOf(const Tab& tab) {
  constexpr Colour kRefused = rgb(0xe5484d);
  // The water shader's animation repeats after this many seconds. Wrapping the time keeps the shader's floats precise.
  constexpr double kWaterPeriod = 100;
  const ToolPreview& preview = tab.use.preview;
  const Options& view = tab.editor.settings.view;
  // The overlays' sets of hexes are compared by pointer first, so every frame reuses the same empty sets.
  static const GroundOverlays kNone;
  GroundOverlays overlays = kNone;
  overlays.grid = view[kViewGridOption];
  overlays.veil = view[kViewVeilOption];
  overlays.cursor = preview.cells;
  overlays.cursorTint = preview.refusal.empty() ? preview.tint : kRefused;
  overlays.waterTime = waterMoves(tab) ? std::fmod(tab.editor.now, kWaterPeriod) : 0;
  overlays.underlay = underlayPictureOf(tab.open);
  if (preview.measure) {
    overlays.reached = preview.measure->reached;
    overlays.blocked = preview.measure->blocked;
  }
  return overlays;
}

std::vector<ViewportMessage> messagesOf(const Tab& tab) {
  using enum ViewportMessage::MapMessageKind;
  std::vector<ViewportMessage> messages;
  const std::list<Tab>& tabs = tab.editor.workspace.tabs;
  if (const auto failed = std::ranges::find_if(tabs, [](const Tab& each) { return !each.autosave.outcome(); });
      failed != tabs.end())
    messages.push_back({kDanger, "Autosave failed, so save by hand. " + failed->autosave.outcome().error()});
  if (tab.editor.showHint && tab.open.document.history().size() == 0 && tab.dialogs.empty())
    messages.push_back({kNews, "Try any tool on this island, or begin a map of your own with New, at the top right"});
  messages.insert(messages.end(),
                  {{kNews, tab.notice.text}, {kRefusal, tab.use.preview.refusal}, {kAdvice, tab.use.preview.advice}});
  std::erase_if(messages, [](const ViewportMessage& message) { return message.text.empty(); });
  return messages;
}

/// Adds to `shown` the previews, selections and overlays that only the game master may see.
void addGameMastersPart(const Tab& tab, DisplayedMap& shown) {
  const OpenMap& open = tab.open;
  if (tab.use.preview.ghost) shown.map = *tab.use.preview.ghost;
  shown.previewHeights = tab.use.preview.heights;
  // A tool's preview map lists the existing markers first, so the selected markers' indices are valid in it too.
  shown.chosenMarkers = chosenMarkers(open);
  if (tab.editor.settings.tools[kSymmetryOption] != SymmetryKind::kNone) shown.symmetryCentre = symmetryCentreOf(open);

  GroundOverlays& overlays = shown.overlays;
  overlays.selection = selectionOf(open);
  overlays.arrows = activeTool(tab).id == "river";
  if (checkIsCurrent(open) && shown.settings[kViewTerritoriesOption]) overlays.fields = open.checked->territories;
  if (const ChangeListReview* review = shownReview(open); review != nullptr && !shown.measurement) {
    overlays.reached = review->cells;
    overlays.blocked = review->currentCells;
  }
}

}  // namespace

DisplayedMap displayedMapOf(const Tab& tab) {
  const Map& map = visibleMap(tab.open);
  DisplayedMap shown{.map = map,
                     .withoutPreview = map,
                     .mode = tab.open.players.mode,
                     .camera = tab.camera,
                     .view = viewOf(tab),
                     .settings = tab.editor.settings.view,
                     .overlays = publicOverlaysOf(tab),
                     .now = tab.editor.now,
                     .pointer = tab.input.pixel.value_or(glm::dvec2(tab.editor.viewport) / 2.0),
                     .hovered = tab.input.hovered ? map.grid.topology().find(*tab.input.hovered) : std::nullopt,
                     .measurement = tab.use.preview.measure,
                     .toolTakesMarkers = activeTool(tab).takesMarkers,
                     .messages = messagesOf(tab)};
  if (!shown.forPlayers()) addGameMastersPart(tab, shown);
  return shown;
}

bool waterMoves(const Tab& tab) {
  const HexCell layers = visibleMap(tab.open).grid.extent().layers();
  return tab.editor.settings.view[kViewAnimateWaterOption] && (layers.water != 0 || layers.river != 0);
}

}  // namespace hexmap
