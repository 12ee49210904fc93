#pragma once

#include "editor/commands/theme_commands.h"
#include "editor/dialogs/edit_form.h"
#include "editor/dialogs/edit_terrain.h"
#include "editor/dialogs/export.h"
#include "editor/dialogs/file_browser.h"
#include "editor/dialogs/help.h"
#include "editor/dialogs/import_heightmap.h"
#include "editor/dialogs/keeping.h"
#include "editor/dialogs/new_map.h"
#include "editor/dialogs/recovery_offer.h"
#include "editor/dialogs/stage_form.h"
#include "editor/editor.h"
#include "ui/interface.h"

namespace hexmap {

/// One frame of a dialog. A dialog's body may change the dialog, but leaves whatever could close it to `then`.
struct Modal {
  std::string_view key;  ///< As in `Interface`.
  bool appearing = false;
  Interface* ui = nullptr;
  Continuation then;
};

/// As a width: in place of the side panel, for a dialog that previews its effect on the map.
inline constexpr float kBesideMap = 0;

/// Starts the window, `width` ems wide if there is room.
/// If this returns true, the caller ends it with `ImGui::EndPopup`.
bool beginModal(std::string_view title, float width);

/// Starts a part that scrolls, over all of a dialog beside the map but its buttons. `ImGui::EndChild` ends it.
void beginScrolling();

/// A row of buttons at the right, the first in the accent colour. Returns the one that was pressed.
std::optional<std::size_t> buttonRow(std::span<const std::string> labels, bool firstEnabled = true);

/// The row at the foot of a form. Enter accepts and Escape cancels.
void acceptOrCancel(Modal& modal, const std::string& verb, const Continuation& accept, bool enabled = true);

// Rows that forms share. Each returns whether its value changed.
bool numberRow(const char* name, int& value, int least, int greatest, bool focus = false);
/// Takes any number, so that one past the limit is refused in words and not silently changed.
bool sideRow(const char* name, int& cells, bool focus = false);
bool orientationRow(Layout& layout);
bool staggerRow(Layout& layout);

/// Says why a map cannot have that size, and returns whether it did.
bool showSizeProblem(const GridShape& shape);

inline bool isEnter(std::string_view key) { return key == "Return" || key == "Keypad Enter"; }

// Each draws one kind of dialog, which `drawDialogs` lists.
void drawDialog(Editor& editor, Modal& modal, Prompt& prompt);
void drawDialog(Editor& editor, Modal& modal, RecoveryOffer& offer);
void drawDialog(Editor& editor, Modal& modal, FileBrowser& browser);
void drawDialog(Editor& editor, Modal& modal, NewMapForm& form);
void drawDialog(Editor& editor, Modal& modal, StageForm& form);
void drawDialog(Editor& editor, Modal& modal, HeightmapForm& form);
void drawDialog(Editor& editor, Modal& modal, EditForm& form);
void drawDialog(Editor& editor, Modal& modal, DeleteTerrainForm& form);
void drawDialog(Editor& editor, Modal& modal, ExportForm& form);
void drawDialog(Editor& editor, Modal& modal, EditTerrainForm& form);
void drawDialog(Editor& editor, Modal& modal, KeepForm& form);
void drawDialog(Editor& editor, Modal& modal, ModelForm& form);
void drawDialog(Editor& editor, Modal& modal, KeySheet& sheet);
void drawDialog(Editor& editor, Modal& modal, CommandSearch& search);

}  // namespace hexmap
