#pragma once

#include "app/panel_textures.h"
#include "app/window.h"
#include "render/gl_limits.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"

namespace hexmap {

/// Runs Dear ImGui in a window. An ImGui frame can be laid out cheaply without being drawn. The application does that
/// for each click and key press, so the GUI handles input in order however slowly the map renders.
class ImGuiHost {
 public:
  explicit ImGuiHost(const Window& window);
  ImGuiHost(const ImGuiHost&) = delete;
  ImGuiHost& operator=(const ImGuiHost&) = delete;
  ~ImGuiHost();

  /// Passes an event to ImGui. The event takes effect in the next `layOut`.
  void feed(const SDL_Event& event);

  void layOut(Tab& tab);

  /// Lays out frames until ImGui's windows have found their sizes and the font has every glyph that is needed.
  void settle(Tab& tab);

  /// Renders the ImGui frame that was laid out last.
  void draw();

  /// These two functions return whether ImGui captured the mouse or the keyboard in the last frame.
  static bool wantMouse() { return ImGui::GetIO().WantCaptureMouse; }
  static bool wantKeyboard();

  /// Turns SDL's text input off unless a text field may need it, since an input method (IME) swallows shortcut keys.
  /// Call it when no events are queued.
  static void restTextInput(const Tab& tab);
  /// Takes the focus from any text field. A field that kept it would write its text into the next map that is opened.
  static void leaveField() { ImGui::ClearActiveID(); }

  [[nodiscard]] const MouseAndKeyState& events() const { return events_; }
  [[nodiscard]] float scale() const { return scale_; }

  InterfaceState ui;

 private:
  int largestTextureSide_ = largestTextureSide();
  const Window& window_;
  TextControlState text_;
  PanelTextures textures_;
  MouseAndKeyState events_;
  float scale_ = 0;
};

}  // namespace hexmap
