#pragma once

#include "app/panel_textures.h"
#include "app/window.h"
#include "render/gl_limits.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"

namespace hexmap {

/// Runs Dear ImGui in a window. A frame can be laid out cheaply without being drawn. The application does that for each
/// click and key, so the panels see input in order however slowly the map draws.
class PanelHost {
 public:
  explicit PanelHost(const Window& window);
  PanelHost(const PanelHost&) = delete;
  PanelHost& operator=(const PanelHost&) = delete;
  ~PanelHost();

  /// Passes an event to ImGui. The event takes effect in the next `layOut`.
  void feed(const SDL_Event& event);

  void layOut(Tab& tab);

  /// Lays out frames until ImGui's windows have found their sizes and the font has every glyph that is needed.
  void settle(Tab& tab);

  /// Draws the last frame that was laid out.
  void draw();

  /// These two functions tell whether a panel wanted the mouse or the keyboard in the last frame.
  static bool wantMouse() { return ImGui::GetIO().WantCaptureMouse; }
  static bool wantKeyboard();

  /// Leaves text input on only while a field may want it, since an input method swallows the keys of shortcuts.
  /// Call it when no events are waiting.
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
