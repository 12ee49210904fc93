#include "app/application.h"

#include <cmath>

#include "app/panel_host.h"
#include "app/sdl_input.h"
#include "editor/commands/drop_commands.h"
#include "editor/commands/file_commands.h"
#include "editor/commands/quit_commands.h"
#include "editor/dialogs/help.h"
#include "editor/dialogs/recovery_offer.h"
#include "editor/input/input.h"
#include "editor/job.h"
#include "render/gl_dialect.h"
#include "scene/picking.h"

namespace hexmap {
namespace {

/// Other threads post these custom SDL events to the main thread.
constexpr Uint32 kWakeEvent = SDL_USEREVENT;
constexpr Uint32 kRedrawEvent = SDL_USEREVENT + 1;
constexpr Uint32 kTerminateEvent = SDL_USEREVENT + 2;

void pushEvent(Uint32 type) {
  SDL_Event event{.type = type};
  SDL_PushEvent(&event);
}

}  // namespace

void wakeApplication() { pushEvent(kWakeEvent); }

void redrawApplication() { pushEvent(kRedrawEvent); }
void requestTermination() { pushEvent(kTerminateEvent); }

Application::Application(const Window& window, Editor& editor)
    : window_(window), editor_(editor), panels_(window), display_(redrawApplication) {
  panels_.ui.map.minimap = textureId(display_.minimapTexture());
  statistics_.renderer = rendererName();
  followKeyboard();
}

void Application::begin(const std::optional<Path>& file) {
  tick(editor_, secondsNow());
  panels_.layOut(tab());
  tab().camera = framed({}, tab().open.document.map(), editor_.viewport);
  // The camera starts a little zoomed in on the sample map shown at startup, since that map's corners are only sea.
  tab().camera.distance *= 0.86;
  offerRecoveryAtStart(tab());
  if (file) loadPath(tab(), *file);
  SDL_SetWindowTitle(window_.window(), "hexmap");
  SDL_ShowWindow(window_.window());
}

std::optional<double> Application::frame() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) pending_.push_back(event);
  changed_ = tick(editor_, secondsNow()) || changed_;
  while (!pending_.empty() && !over() && !jobIsYoung(tab())) {
    // If a finished background job has asked to focus a text field, the field is opened first, so that it receives the
    // keys that were queued during the job.
    if (tab().open.panelRequest != UiShowRequest::kNothing) panels_.settle(tab());
    const SDL_Event event = pending_.front();
    pending_.pop_front();
    handle(event);
  }
  changed_ = tick(editor_, secondsNow()) || changed_;
  if (!over() && !jobIsYoung(tab())) {
    // If a background job has only just ended, the input events that waited for it are still queued, so another frame
    // must follow at once.
    if (!pending_.empty()) return editor_.now;
    if (std::exchange(changed_, false)) draw();
    ImGuiHost::restTextInput(tab());
  }
  return nextTick(editor_);
}

void Application::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_MOUSEMOTION: handleMotion(event); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL: handleButton(event); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: handleKey(event); break;
    case SDL_TEXTINPUT: deliver(event); break;
    case SDL_WINDOWEVENT: handleWindow(event); break;
    case SDL_MULTIGESTURE: handlePinch(event.mgesture); break;
    case SDL_KEYMAPCHANGED: followKeyboard(); break;
    case SDL_DROPFILE: handleDrop(event.drop); break;
    case SDL_QUIT: quit(editor_); break;
    case kTerminateEvent: terminated_ = true; break;
    case kRedrawEvent: break;
    default: return;
  }
  noteUnsavedWork(tab());
  changed_ = true;
}

void Application::deliver(const SDL_Event& event) {
  panels_.feed(event);
  panels_.layOut(tab());
  // If the input event opened a dialog, the dialog is laid out fully now, so that its text field receives the next key.
  if (!tab().dialogs.empty() || !tab().open.markers.first.empty()) panels_.settle(tab());
}

std::optional<glm::dvec2> Application::mouseOnMap() const {
  const ImVec2 mouse = panels_.events().mouse;
  if (!ImGui::IsMousePosValid(&mouse) || (ImGuiHost::wantMouse() && !previewing(tab())) ||
      !panels_.ui.map.screen.contains({mouse.x, mouse.y}))
    return std::nullopt;
  return panels_.ui.map.screen.toViewport({mouse.x, mouse.y});
}

void Application::handleMotion(const SDL_Event& event) {
  panels_.feed(event);
  // A brush stroke pauses while the mouse is outside the map's viewport, where its effect could not be seen.
  const glm::ivec2 mouse(event.motion.x, event.motion.y);
  if (!tab().input.press || (tab().use.gesture && !panels_.ui.map.screen.contains(mouse))) return;
  // A tool that cannot keep up with the mouse skips to the mouse's latest position.
  constexpr double kSlowMove = 0.008;
  if (lastMoveSeconds_ > kSlowMove && !pending_.empty() && pending_.front().type == SDL_MOUSEMOTION) return;
  const double started = secondsNow();
  pointerMove(tab(), panels_.ui.map.screen.toViewport(mouse));
  lastMoveSeconds_ = secondsNow() - started;
}

void Application::handleButton(const SDL_Event& event) {
  panels_.layOut(tab());
  const std::optional<glm::dvec2> pixel = mouseOnMap();
  deliver(event);
  if (event.type == SDL_MOUSEWHEEL) {
    if (pixel)
      scrolled(tab(), *pixel, {event.wheel.preciseX, event.wheel.preciseY}, modifiersOf(panels_.events().modifiers));
  } else if (const std::optional<MouseButton> button = buttonOf(event.button);
             button && event.type == SDL_MOUSEBUTTONUP) {
    pointerUp(tab(), *button);
    if (tab().open.panelRequest != UiShowRequest::kNothing) panels_.settle(tab());
  } else if (button && pixel) {
    pointerDown(tab(), *button, *pixel, modifiersOf(panels_.events().modifiers));
  }
}

void Application::handleKey(const SDL_Event& event) {
  const KeyPress key = keyOf(event.key);
  if (event.type == SDL_KEYDOWN && takeKeyForBinding(tab(), key)) return;
  const Action* action = actionFor(editor_.actions, key);
  const bool functionKey = key.symbol.size() > 1 && key.symbol.starts_with('F');
  const bool pastField = action != nullptr && (functionKey || (action->whileTyping && key.keys.control));
  const bool forMap = interactive(tab()) && (!ImGuiHost::wantKeyboard() || pastField);
  tab().input.keys = key.keys;
  if (event.type == SDL_KEYUP) {
    keyUp(tab(), key);
  } else if (forMap) {
    if (action == nullptr || action->id != "save") ImGuiHost::leaveField();
    keyDown(tab(), key);
    // The Tab key is not passed to ImGui, which would move the focus into a text field.
    if (key.position == "Tab") return;
  } else if (!key.repeat || key.position == "Up" || key.position == "Down") {
    panels_.ui.key = key.symbol;
  }
  deliver(event);
}

void Application::handleWindow(const SDL_Event& event) {
  panels_.feed(event);
  window_.remember(editor_.settings.window);
  if (event.window.event == SDL_WINDOWEVENT_CLOSE) quit(editor_);
  if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) releaseAll(tab());
  if (event.window.event != SDL_WINDOWEVENT_FOCUS_GAINED) return;
  tab().open.file.nextCheck = 0;
  editor_.stamps.refresh();
  editor_.landscapes.refresh();
}

void Application::handlePinch(const SDL_MultiGestureEvent& pinch) {
  // SDL reports a pinch as a fraction of the touch surface's size. A pinch across the whole surface zooms by this many
  // wheel notches.
  constexpr double kNotchesAcross = 30;
  if (const std::optional<glm::dvec2> pixel = mouseOnMap(); pixel && pinch.numFingers == 2)
    wheelTurned(tab(), *pixel, kNotchesAcross * pinch.dDist);
}

void Application::followKeyboard() {
  editor_.keyboard = keyboardLayout();
  rebindKeys(editor_);
}

void Application::moveFingers(glm::dvec2 place, glm::dvec2 drag, double spread, double turn) {
  const ViewportPlacement& screen = panels_.ui.map.screen;
  if (screen.contains(place)) fingersMoved(tab(), screen.toViewport(place), drag * screen.pixelRatio, spread, turn);
  changed_ = true;
}

void Application::handleDrop(const SDL_DropEvent& event) {
  const std::unique_ptr<char, decltype(&SDL_free)> file(event.file, SDL_free);
  // The mouse position is queried at the time of a file drop, because the window gets no motion events while a file is
  // dragged over it.
  glm::ivec2 mouse(0);
  glm::ivec2 corner(0);
  SDL_GetGlobalMouseState(&mouse.x, &mouse.y);
  SDL_GetWindowPosition(SDL_GetWindowFromID(event.windowID), &corner.x, &corner.y);
  drop(file.get(), mouse - corner);
}

void Application::drop(const Path& file, glm::ivec2 place) {
  releaseAll(tab());
  ImGuiHost::leaveField();
  changed_ = true;

  DropTarget target;
  for (const auto& [area, terrain] : panels_.ui.swatches) {
    if (area.Contains({static_cast<float>(place.x), static_cast<float>(place.y)})) target = {terrain, true};
  }
  const Map& map = tab().open.document.committed();
  if (const auto hit = panels_.ui.map.screen.contains(place)
                           ? pick(map, rayThrough(viewOf(tab()), panels_.ui.map.screen.toViewport(place)))
                           : std::nullopt)
    target = {map.grid.at(hit->cell).terrain};
  dropPath(tab(), file, target);
}

bool Application::drawMap() {
  MapView& view = panels_.ui.map;
  DisplayedMap shown = displayedMapOf(tab());
  const bool pictured = display_.show(shown, std::max(1.0, panels_.scale() * view.screen.pixelRatio));
  if (std::string refusal = display_.takeRefusal(); !refusal.empty()) {
    releaseAll(tab());
    openDialog(tab(), MessageDialog{"The graphics driver has refused", std::move(refusal)});
    shown = displayedMapOf(tab());
  }

  view.statistics.reset();
  if (editor_.showStatistics) {
    statistics_.counts = display_.renderer().counts();
    statistics_.meshBytes = display_.tiles().bytes();
    statistics_.historyBytes = tab().open.document.history().bytes();
    statistics_.processBytes = residentBytes();
    view.statistics = statistics_;
  }
  view.minimapSize = display_.minimapSize();
  tab().use.markerNames = layOutLabels(view, std::move(shown));
  return pictured;
}

void Application::draw() {
  const double started = secondsNow();
  window_.fillScreen(tab().open.players.mode == ViewMode::kPresentation && !editor_.environment.viewer);
  panels_.layOut(tab());
  if (!tab().input.press) tab().input.pixel = mouseOnMap();
  refreshPreview(tab());
  const bool pictured = drawMap();
  panels_.settle(tab());

  const ViewportPlacement& screen = panels_.ui.map.screen;
  int height = 0;
  SDL_GL_GetDrawableSize(window_.window(), nullptr, &height);
  const glm::ivec2 corner(screen.cornerPixel().x, height - screen.cornerPixel().y - screen.pixels().y);
  pictured ? display_.renderer().target().copyToWindow(corner) : RenderTarget::clearWindow();
  panels_.draw();
  SDL_GL_SwapWindow(window_.window());
  statistics_.frameSeconds = secondsNow() - started;

  const std::string title = fmt::format("{}{} - hexmap", tab().open.document.modified() ? "*" : "", titleOf(tab()));
  if (title != SDL_GetWindowTitle(window_.window())) SDL_SetWindowTitle(window_.window(), title.c_str());
}

}  // namespace hexmap
