#pragma once

#include "ui/interface.h"

namespace hexmap {

/// What a dialog is given for drawing one frame. The drawing code may change the dialog's values, but must put anything
/// that could close the dialog in `then`, which runs afterwards.
struct DialogFrame {
  std::string_view key;  ///< The name of the key that went down for this frame, if any.
  bool appearing = false;
  InterfaceState* ui = nullptr;
  bool besideMap = false;
  Continuation then;
};

/// Starts a dialog's window. A centred dialog is `width` ems wide if there is room, and one beside the map fills the
/// side panel. If this returns true, the caller ends the window with `ImGui::EndPopup`.
bool beginModal(const DialogFrame& modal, std::string_view title, float width = 0);

/// Starts a scrolling area that fills a dialog beside the map, apart from its buttons. `ImGui::EndChild` ends it.
void beginScrolling();

/// Draws a right-aligned row of buttons, the first in the accent colour. Returns the index of the one that was pressed.
std::optional<std::size_t> buttonRow(std::span<const std::string> labels, bool firstEnabled = true);

/// Draws the accept and Cancel buttons at the foot of a dialog. Enter accepts, and Escape cancels.
void acceptOrCancel(DialogFrame& modal, const std::string& verb, const Continuation& accept, bool enabled = true);

inline bool isEnter(std::string_view key) { return key == "Return" || key == "Keypad Enter"; }

// Each kind of dialog has a `drawDialog`, which draws one frame of it.
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is the name of a type.
#define HEXMAP_DECLARE(State, placement) void drawDialog(Tab&, DialogFrame&, State&);
HEXMAP_DIALOGS(HEXMAP_DECLARE)
#undef HEXMAP_DECLARE

}  // namespace hexmap
