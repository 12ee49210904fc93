#include "app/panels.h"

#include "editor/input.h"
#include "ui/theme.h"

namespace hexmap {

Panels::Panels(const GlWindow& window) : window_(window) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.UserData = &fonts_;
  // A blinking caret would keep an idle editor drawing.
  io.ConfigInputTextCursorBlink = false;
  ImGui_ImplSDL2_InitForOpenGL(window.window(), window.context());
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Panels::~Panels() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

void Panels::feed(const SDL_Event& event) {
  ImGui_ImplSDL2_ProcessEvent(&event);
  switch (event.type) {
    case SDL_MOUSEMOTION:
      events_.mouse = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
      break;
    case SDL_MOUSEBUTTONDOWN: events_.buttons |= SDL_BUTTON(event.button.button); break;
    case SDL_MOUSEBUTTONUP: events_.buttons &= ~SDL_BUTTON(event.button.button); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: events_.modifiers = event.key.keysym.mod; break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_LEAVE && events_.buttons == 0) events_.mouse = EventState().mouse;
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) events_ = {events_.mouse};
      break;
    default: break;
  }
}

void Panels::layOut(Editor& editor) {
  const int percent = editor.settings.scalePercent;
  const float scale = percent > 0 ? static_cast<float>(percent) / 100 : window_.displayScale();
  if (std::exchange(scale_, scale) != scale) applyTheme(scale);
  fonts_.update(scale, window_.pixelRatio());
  ui.screen.pixelRatio = window_.pixelRatio();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  overrideInput(events_);
  ImGui::NewFrame();
  drawInterface(editor, ui);
  ImGui::Render();
  ui.key.clear();
}

void Panels::settle(Editor& editor) {
  // One frame to measure a new window, one to wrap its text at that width, and one to place it.
  constexpr int kFrames = 3;
  for (int frame = 0; frame < kFrames || fonts_.incomplete(); ++frame) layOut(editor);
}

void Panels::draw() { ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData()); }

bool Panels::wantKeyboard() {
  return ImGui::IsAnyItemActive() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
}

}  // namespace hexmap
