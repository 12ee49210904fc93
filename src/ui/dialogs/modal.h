#pragma once

#include "ui/interface.h"

namespace hexmap {

/// The context for drawing one frame of a dialog. The drawing code may change the dialog's values, but must defer
/// anything that could close the dialog to the callback `then`, which runs afterwards.
struct DialogDrawContext {
  std::string_view key;  ///< The name of the key that was pressed in this frame, if any.
  bool appearing = false;
  InterfaceState* ui = nullptr;
  bool besideMap = false;
  TabCallback then;
};

/// Begins a dialog's ImGui popup. A centred dialog is `width` ems wide if there is room, and a dialog shown beside the
/// map covers the side panel. If this returns true, the caller must call `ImGui::EndPopup`.
bool beginModal(const DialogDrawContext& modal, std::string_view title, float width = 0);

/// Begins a scrolling area that fills a dialog shown beside the map, leaving room for the dialog's buttons. End it with
/// `ImGui::EndChild`.
void beginScrolling();

/// Draws a right-aligned row of buttons, the first in the accent colour. Returns the index of the one that was pressed.
std::optional<std::size_t> buttonRow(std::span<const std::string> labels, bool firstEnabled = true);

/// Draws the accept and Cancel buttons at the foot of a dialog. Enter accepts, and Escape cancels.
void acceptOrCancel(DialogDrawContext& modal, const std::string& verb, const TabCallback& accept, bool enabled = true);

inline bool isEnter(std::string_view key) { return key == "Return" || key == "Keypad Enter"; }

// Each kind of dialog has a `drawDialog`, which draws one frame of it.
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is the name of a type.
#define HEXMAP_DECLARE(State, placement) void drawDialog(Tab&, DialogDrawContext&, State&);
HEXMAP_DIALOGS(HEXMAP_DECLARE)
#undef HEXMAP_DECLARE

}  // namespace hexmap
