#pragma once

#include <cstdint>

namespace hexmap {

/// Where a dialog is drawn. One that previews its effect on the map takes the place of the side panel.
enum class DialogPlacement : std::uint8_t { kCentred, kBesideMap };

/// Every kind of dialog. Each row names a struct of `editor/dialogs/`, for which `ui/dialogs/` has a `drawDialog`. A
/// struct without a row cannot be opened, and a row without a `drawDialog` does not link.
#define HEXMAP_DIALOGS(ROW)        \
  ROW(Prompt, kCentred)            \
  ROW(FileBrowser, kCentred)       \
  ROW(RecoveryDialog, kCentred)    \
  ROW(HeightmapForm, kCentred)     \
  ROW(ExportForm, kCentred)        \
  ROW(NameForm, kCentred)          \
  ROW(ModelForm, kCentred)         \
  ROW(KeyBindingsDialog, kCentred) \
  ROW(CommandSearch, kCentred)     \
  ROW(NewMapForm, kBesideMap)      \
  ROW(GeneratorForm, kBesideMap)   \
  ROW(EditForm, kBesideMap)        \
  ROW(EditTerrainForm, kBesideMap) \
  ROW(DeleteTerrainForm, kBesideMap)

/// Tells which struct a `Dialog` holds.
enum class DialogKind : std::uint8_t {
#define HEXMAP_KIND(State, placement) k##State,
  HEXMAP_DIALOGS(HEXMAP_KIND)
#undef HEXMAP_KIND
};

/// The row of `HEXMAP_DIALOGS` for one struct.
template <class State>
struct DialogRow;

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is the name of a type.
#define HEXMAP_ROW(State, placement)                          \
  struct State;                                               \
  template <>                                                 \
  struct DialogRow<State> {                                   \
    static constexpr DialogKind kKind = DialogKind::k##State; \
  };
HEXMAP_DIALOGS(HEXMAP_ROW)
#undef HEXMAP_ROW
// NOLINTEND(bugprone-macro-parentheses)

DialogPlacement placementOf(DialogKind kind);

}  // namespace hexmap
