#include "app/application.h"

#include <cmath>

#include "app/battle_map.h"
#include "app/map_display.h"
#include "app/panels.h"
#include "app/rescue.h"
#include "app/sdl_input.h"
#include "editor/file_commands.h"

namespace hexmap {
namespace {

/// Events that other threads send.
constexpr Uint32 kWakeEvent = SDL_USEREVENT;
constexpr Uint32 kMeshesEvent = SDL_USEREVENT + 1;
constexpr Uint32 kTerminateEvent = SDL_USEREVENT + 2;

std::function<void()> sender(Uint32 type) {
  return [type] {
    SDL_Event event{.type = type};
    SDL_PushEvent(&event);
  };
}

double secondsNow() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// The event loop. It sleeps until there is input or the editor has something due, and draws only after a change.
class Application {
 public:
  Application(const GlWindow& window, Editor& editor)
      : window_(window), editor_(editor), panels_(window), display_(sender(kMeshesEvent)) {
    panels_.ui.minimap = textureId(display_.minimapTexture());
    panels_.ui.statistics.renderer = rendererName();
  }

  void run(const std::optional<Path>& file) {
    tick(editor_, secondsNow());
    panels_.layOut(editor_);
    editor_.camera = framed({}, editor_.document.map(), editor_.viewport);
    // The welcome map's corners are only sea.
    editor_.camera.distance *= 0.86;
    offerRecovery(editor_);
    if (file) loadPath(editor_, *file);
    SDL_SetWindowTitle(window_.window(), "hexmap");
    SDL_ShowWindow(window_.window());
    while (!editor_.finished) {
      if (std::exchange(changed_, false)) draw();
      Panels::restTextInput(editor_);
      SDL_Event event;
      bool pending = wait(event);
      changed_ = tick(editor_, secondsNow());
      for (; pending && !editor_.finished; pending = SDL_PollEvent(&event) != 0) handle(event);
      changed_ = tick(editor_, secondsNow()) || changed_;
    }
  }

 private:
  bool wait(SDL_Event& event) const {
    const std::optional<double> next = nextTick(editor_);
    const int milliseconds = next ? static_cast<int>(std::ceil(std::max(0.0, *next - secondsNow()) * 1000)) : -1;
    return SDL_WaitEventTimeout(&event, milliseconds) != 0;
  }

  void handle(const SDL_Event& event) {
    switch (event.type) {
      case SDL_MOUSEMOTION: handleMotion(event); break;
      case SDL_MOUSEBUTTONDOWN:
      case SDL_MOUSEBUTTONUP:
      case SDL_MOUSEWHEEL: handleButton(event); break;
      case SDL_KEYDOWN:
      case SDL_KEYUP: handleKey(event); break;
      case SDL_TEXTINPUT: deliver(event); break;
      case SDL_WINDOWEVENT: handleWindow(event); break;
      case SDL_DROPFILE: handleDrop(event.drop); break;
      case SDL_QUIT: quit(editor_); break;
      case kTerminateEvent: std::ignore = terminate(editor_); break;
      case kMeshesEvent: break;
      default: return;
    }
    noteUnsavedWork(editor_);
    changed_ = true;
  }

  void deliver(const SDL_Event& event) {
    panels_.feed(event);
    panels_.layOut(editor_);
    // A dialog that the event opened must have its field ready for the next key.
    if (!editor_.dialogs.empty() || editor_.marker != 0) panels_.settle(editor_);
  }

  [[nodiscard]] std::optional<glm::dvec2> mouseOnMap() const {
    const ImVec2 mouse = panels_.events().mouse;
    if (!ImGui::IsMousePosValid(&mouse) || (Panels::wantMouse() && !previewing(editor_)) ||
        !panels_.ui.screen.contains({mouse.x, mouse.y}))
      return std::nullopt;
    return panels_.ui.screen.toViewport({mouse.x, mouse.y});
  }

  void handleMotion(const SDL_Event& event) {
    panels_.feed(event);
    // A stroke pauses outside the map's picture, where its effect could not be seen.
    const glm::ivec2 mouse(event.motion.x, event.motion.y);
    if (!editor_.input.press || (editor_.gesture && !panels_.ui.screen.contains(mouse))) return;
    // A tool that cannot keep up with the mouse skips to its latest place.
    constexpr double kSlowMove = 0.008;
    SDL_Event next;
    if (lastMoveSeconds_ > kSlowMove &&
        SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_MOUSEMOTION, SDL_MOUSEBUTTONUP) == 1 &&
        next.type == SDL_MOUSEMOTION)
      return;
    const double started = secondsNow();
    pointerMove(editor_, panels_.ui.screen.toViewport(mouse));
    lastMoveSeconds_ = secondsNow() - started;
  }

  void handleButton(const SDL_Event& event) {
    panels_.layOut(editor_);
    const std::optional<glm::dvec2> pixel = mouseOnMap();
    deliver(event);
    if (event.type == SDL_MOUSEWHEEL) {
      if (pixel) wheelTurned(editor_, *pixel, event.wheel.preciseY);
    } else if (const std::optional<Button> button = buttonOf(event.button); button && event.type == SDL_MOUSEBUTTONUP) {
      pointerUp(editor_, *button);
      if (editor_.nameMarker) panels_.settle(editor_);
    } else if (button && pixel) {
      pointerDown(editor_, *button, *pixel, modifiersOf(panels_.events().modifiers));
    }
  }

  void handleKey(const SDL_Event& event) {
    const Key key = keyOf(event.key);
    // Saving and quitting work from inside a text field too.
    const bool fileKey = key.keys.control && !key.keys.other &&
                         (key.symbol == "S" || key.symbol == "Q" || key.symbol == "O" || key.symbol == "N");
    const bool forMap = interactive(editor_) && (!Panels::wantKeyboard() || fileKey);
    editor_.input.keys = key.keys;
    if (event.type == SDL_KEYUP) {
      keyUp(editor_, key);
    } else if (forMap) {
      if (key.symbol != "S") Panels::leaveField();
      keyDown(editor_, key);
    } else if (!key.repeat || key.position == "Up" || key.position == "Down") {
      panels_.ui.key = key.symbol;
    }
    deliver(event);
  }

  void handleWindow(const SDL_Event& event) {
    panels_.feed(event);
    window_.remember(editor_.settings.window);
    if (event.window.event == SDL_WINDOWEVENT_CLOSE) quit(editor_);
    if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) releaseAll(editor_);
    if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) editor_.nextFileCheck = 0;
  }

  void handleDrop(const SDL_DropEvent& drop) {
    const std::unique_ptr<char, decltype(&SDL_free)> file(drop.file, SDL_free);
    releaseAll(editor_);
    Panels::leaveField();
    if (interactive(editor_)) openPath(editor_, file.get());
  }

  void draw() {
    const double started = secondsNow();
    panels_.layOut(editor_);
    if (!editor_.input.press) editor_.input.pixel = mouseOnMap();
    refreshPreview(editor_);
    display_.prepare(editor_, std::max(1.0, panels_.scale() * panels_.ui.screen.pixelRatio));
    display_.draw();

    Statistics& statistics = panels_.ui.statistics;
    statistics.counts = display_.renderer().counts();
    statistics.meshBytes = display_.tiles().bytes();
    if (editor_.showStatistics) statistics.processBytes = residentBytes();
    panels_.ui.minimapSize = display_.minimapSize();
    panels_.ui.labels = labelsOf(editor_, ImGui::GetFontSize() * panels_.ui.screen.pixelRatio);
    panels_.settle(editor_);

    const Screen& screen = panels_.ui.screen;
    int height = 0;
    SDL_GL_GetDrawableSize(window_.window(), nullptr, &height);
    display_.renderer().target().copyToWindow(
        {screen.cornerPixel().x, height - screen.cornerPixel().y - screen.pixels().y});
    Panels::draw();
    SDL_GL_SwapWindow(window_.window());
    statistics.frameSeconds = secondsNow() - started;

    const std::string title =
        fmt::format("{}{} - hexmap", editor_.document.modified() ? "*" : "", documentName(editor_));
    if (title != SDL_GetWindowTitle(window_.window())) SDL_SetWindowTitle(window_.window(), title.c_str());
  }

  const GlWindow& window_;
  Editor& editor_;
  Panels panels_;
  MapDisplay display_;
  bool changed_ = true;
  double lastMoveSeconds_ = 0;
};

}  // namespace

Result<> runEditor(const std::optional<Path>& file) {
  surviveBrokenPipes();
  onTerminationRequest([](int) { sender(kTerminateEvent)(); });
  const Path settingsFile = settingsFolder() / "settings.json";
  const GlWindow window(loadSettings(settingsFile).window);
  Editor editor({.formats = allFormats([&](const std::function<void()>& draw) { window.drawAside(draw); }),
                 .settingsFile = settingsFile,
                 .recoveryFolders = recoveryFolders(),
                 .wake = sender(kWakeEvent)});
  const Rescue rescue(editor.autosave.copy());
  try {
    Application(window, editor).run(file);
  } catch (...) {
    if (const Result<> kept = announceCopy(terminate(editor)); !kept) fmt::print(stderr, "hexmap: {}\n", kept.error());
    throw;
  }
  const Result<> kept = announceCopy(editor.autosave.copy()->write());
  if (const Result<> saved = editor.settingsKeeper.flush(editor.settings); !saved) {
    std::fprintf(stderr, "hexmap: warning: %s: %s\n", settingsFile.string().c_str(), saved.error().c_str());
  }
  return kept;
}

}  // namespace hexmap
