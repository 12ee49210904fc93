#pragma once

#include "ui/interface.h"

namespace hexmap {

/// One frame of a dialog. A dialog's body may change the dialog, but leaves whatever could close it to `then`.
struct DialogFrame {
  std::string_view key;  ///< As in `InterfaceState`.
  bool appearing = false;
  InterfaceState* ui = nullptr;
  bool besideMap = false;
  Continuation then;
};

/// Starts a dialog's window. A centred dialog is `width` ems wide if there is room, and one beside the map fills the
/// side panel. If this returns true, the caller ends the window with `ImGui::EndPopup`.
bool beginModal(const DialogFrame& modal, std::string_view title, float width = 0);

/// Starts a part that scrolls, over all of a dialog beside the map but its buttons. `ImGui::EndChild` ends it.
void beginScrolling();

/// A row of buttons at the right, the first in the accent colour. Returns the one that was pressed.
std::optional<std::size_t> buttonRow(std::span<const std::string> labels, bool firstEnabled = true);

/// The row at the foot of a form. Enter accepts and Escape cancels.
void acceptOrCancel(DialogFrame& modal, const std::string& verb, const Continuation& accept, bool enabled = true);

inline bool isEnter(std::string_view key) { return key == "Return" || key == "Keypad Enter"; }

// Each kind of dialog has a `drawDialog`, which draws one frame of it.
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is the name of a type.
#define HEXMAP_DECLARE(State, placement) void drawDialog(Tab&, DialogFrame&, State&);
HEXMAP_DIALOGS(HEXMAP_DECLARE)
#undef HEXMAP_DECLARE

}  // namespace hexmap
