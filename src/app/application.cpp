#include "app/application.h"

#include <cmath>

#include "app/panels.h"
#include "app/sdl_input.h"
#include "editor/commands/file_commands.h"
#include "editor/commands/trace_commands.h"
#include "editor/dialogs/help.h"
#include "editor/dialogs/recovery_offer.h"
#include "editor/input/input.h"
#include "editor/job.h"
#include "render/gl_dialect.h"
#include "scene/picking.h"

namespace hexmap {
namespace {

/// Events that other threads send.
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
  panels_.ui.minimap = textureId(display_.minimapTexture());
  panels_.ui.statistics.renderer = rendererName();
  followKeyboard();
}

void Application::begin(const std::optional<Path>& file) {
  tick(editor_, secondsNow());
  panels_.layOut(editor_);
  editor_.user.camera = framed({}, editor_.open.document.map(), editor_.user.viewport);
  // The welcome map's corners are only sea.
  editor_.user.camera.distance *= 0.86;
  offerRecoveryAtStart(editor_);
  if (file) loadPath(editor_, *file);
  SDL_SetWindowTitle(window_.window(), "hexmap");
  SDL_ShowWindow(window_.window());
}

std::optional<double> Application::frame() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) pending_.push_back(event);
  changed_ = tick(editor_, secondsNow()) || changed_;
  while (!pending_.empty() && !over() && !jobIsYoung(editor_)) {
    // What a job has just added takes the keys that were typed meanwhile.
    if (editor_.open.naming != Naming::kNothing) panels_.settle(editor_);
    const SDL_Event event = pending_.front();
    pending_.pop_front();
    handle(event);
  }
  changed_ = tick(editor_, secondsNow()) || changed_;
  if (!over() && !jobIsYoung(editor_)) {
    // The last tick may have ended the job that these were waiting for.
    if (!pending_.empty()) return editor_.now;
    if (std::exchange(changed_, false)) draw();
    Panels::restTextInput(editor_);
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
  noteUnsavedWork(editor_);
  changed_ = true;
}

void Application::deliver(const SDL_Event& event) {
  panels_.feed(event);
  panels_.layOut(editor_);
  // A dialog that the event opened must have its field ready for the next key.
  if (!editor_.dialogs.empty() || !editor_.open.marker.empty()) panels_.settle(editor_);
}

std::optional<glm::dvec2> Application::mouseOnMap() const {
  const ImVec2 mouse = panels_.events().mouse;
  if (!ImGui::IsMousePosValid(&mouse) || (Panels::wantMouse() && !previewing(editor_)) ||
      !panels_.ui.screen.contains({mouse.x, mouse.y}))
    return std::nullopt;
  return panels_.ui.screen.toViewport({mouse.x, mouse.y});
}

void Application::handleMotion(const SDL_Event& event) {
  panels_.feed(event);
  // A stroke pauses outside the map's picture, where its effect could not be seen.
  const glm::ivec2 mouse(event.motion.x, event.motion.y);
  if (!editor_.input.press || (editor_.use.gesture && !panels_.ui.screen.contains(mouse))) return;
  // A tool that cannot keep up with the mouse skips to its latest place.
  constexpr double kSlowMove = 0.008;
  if (lastMoveSeconds_ > kSlowMove && !pending_.empty() && pending_.front().type == SDL_MOUSEMOTION) return;
  const double started = secondsNow();
  pointerMove(editor_, panels_.ui.screen.toViewport(mouse));
  lastMoveSeconds_ = secondsNow() - started;
}

void Application::handleButton(const SDL_Event& event) {
  panels_.layOut(editor_);
  const std::optional<glm::dvec2> pixel = mouseOnMap();
  deliver(event);
  if (event.type == SDL_MOUSEWHEEL) {
    if (pixel)
      scrolled(editor_, *pixel, {event.wheel.preciseX, event.wheel.preciseY}, modifiersOf(panels_.events().modifiers));
  } else if (const std::optional<Button> button = buttonOf(event.button); button && event.type == SDL_MOUSEBUTTONUP) {
    pointerUp(editor_, *button);
    if (editor_.open.naming != Naming::kNothing) panels_.settle(editor_);
  } else if (button && pixel) {
    pointerDown(editor_, *button, *pixel, modifiersOf(panels_.events().modifiers));
  }
}

void Application::handleKey(const SDL_Event& event) {
  const Key key = keyOf(event.key);
  if (event.type == SDL_KEYDOWN && takeKeyForSheet(editor_, key)) return;
  const Action* action = actionFor(editor_.actions, key);
  const bool functionKey = key.symbol.size() > 1 && key.symbol.starts_with('F');
  const bool pastField = action != nullptr && (functionKey || (action->whileTyping && key.keys.control));
  const bool forMap = interactive(editor_) && (!Panels::wantKeyboard() || pastField);
  editor_.input.keys = key.keys;
  if (event.type == SDL_KEYUP) {
    keyUp(editor_, key);
  } else if (forMap) {
    if (action == nullptr || action->id != "save") Panels::leaveField();
    keyDown(editor_, key);
    // The panels would take it to mean that a field should have the caret.
    if (key.position == "Tab") return;
  } else if (!key.repeat || key.position == "Up" || key.position == "Down") {
    panels_.ui.key = key.symbol;
  }
  deliver(event);
}

void Application::handleWindow(const SDL_Event& event) {
  panels_.feed(event);
  window_.remember(editor_.user.settings.window);
  if (event.window.event == SDL_WINDOWEVENT_CLOSE) quit(editor_);
  if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) releaseAll(editor_);
  if (event.window.event != SDL_WINDOWEVENT_FOCUS_GAINED) return;
  editor_.open.nextFileCheck = 0;
  editor_.user.stamps.refresh();
  editor_.user.brushes.refresh();
}

void Application::handlePinch(const SDL_MultiGestureEvent& pinch) {
  // SDL gives the change in the fingers' distance as a share of the surface.
  constexpr double kNotchesAcross = 30;
  if (const std::optional<glm::dvec2> pixel = mouseOnMap(); pixel && pinch.numFingers == 2)
    wheelTurned(editor_, *pixel, kNotchesAcross * pinch.dDist);
}

void Application::followKeyboard() {
  editor_.user.keyboard = keyboardLayout();
  rebindKeys(editor_);
}

void Application::moveFingers(glm::dvec2 place, glm::dvec2 drag, double spread, double turn) {
  const Screen& screen = panels_.ui.screen;
  if (screen.contains(place)) fingersMoved(editor_, screen.toViewport(place), drag * screen.pixelRatio, spread, turn);
  changed_ = true;
}

void Application::handleDrop(const SDL_DropEvent& event) {
  const std::unique_ptr<char, decltype(&SDL_free)> file(event.file, SDL_free);
  // While another program drags, the window gets no moves of the mouse.
  glm::ivec2 mouse(0);
  glm::ivec2 corner(0);
  SDL_GetGlobalMouseState(&mouse.x, &mouse.y);
  SDL_GetWindowPosition(SDL_GetWindowFromID(event.windowID), &corner.x, &corner.y);
  drop(file.get(), mouse - corner);
}

void Application::drop(const Path& file, glm::ivec2 place) {
  releaseAll(editor_);
  Panels::leaveField();
  changed_ = true;
  if (!takesDrop(editor_, file)) return;

  DropTarget target;
  for (const auto& [area, terrain] : panels_.ui.swatches) {
    if (area.Contains({static_cast<float>(place.x), static_cast<float>(place.y)})) target = {terrain, true};
  }
  const Map& map = editor_.open.document.committed();
  if (const auto hit = panels_.ui.screen.contains(place)
                           ? pick(map, rayThrough(viewOf(editor_), panels_.ui.screen.toViewport(place)))
                           : std::nullopt)
    target = {map.grid.at(hit->cell).terrain};
  dropPath(editor_, file, target);
}

void Application::draw() {
  const double started = secondsNow();
  window_.fillScreen(editor_.open.showing == Showing::kPresentation && !editor_.environment.viewer);
  panels_.layOut(editor_);
  if (!editor_.input.press) editor_.input.pixel = mouseOnMap();
  refreshPreview(editor_);
  const bool pictured = display_.show(editor_, std::max(1.0, panels_.scale() * panels_.ui.screen.pixelRatio));

  Statistics& statistics = panels_.ui.statistics;
  statistics.counts = display_.renderer().counts();
  statistics.meshBytes = display_.tiles().bytes();
  if (editor_.user.showStatistics) statistics.processBytes = residentBytes();
  panels_.ui.minimapSize = display_.minimapSize();
  layOutLabels(editor_, panels_.ui);
  panels_.settle(editor_);

  const Screen& screen = panels_.ui.screen;
  int height = 0;
  SDL_GL_GetDrawableSize(window_.window(), nullptr, &height);
  const glm::ivec2 corner(screen.cornerPixel().x, height - screen.cornerPixel().y - screen.pixels().y);
  pictured ? display_.renderer().target().copyToWindow(corner) : RenderTarget::clearWindow();
  panels_.draw();
  SDL_GL_SwapWindow(window_.window());
  statistics.frameSeconds = secondsNow() - started;

  const std::string title = fmt::format("{}{} - hexmap", editor_.open.document.modified() ? "*" : "", titleOf(editor_));
  if (title != SDL_GetWindowTitle(window_.window())) SDL_SetWindowTitle(window_.window(), title.c_str());
}

}  // namespace hexmap
