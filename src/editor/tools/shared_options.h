#pragma once

#include "base/options.h"
#include "edit/clip.h"
#include "edit/flood_fill.h"
#include "edit/paint.h"
#include "editor/tools/tool.h"
#include "hex/coords.h"

namespace hexmap {

// These types and keys belong to the options that several tools share.
enum class FeatureDensity : std::uint8_t { kNone, kLow, kMedium, kHigh };
enum class FillReach : std::uint8_t { kConnected, kEverywhere };
inline constexpr OptionKey<bool> kPaintColourOption{"paint-colour"};
inline constexpr OptionKey<bool> kPaintElevationOption{"paint-elevation"};
inline constexpr OptionKey<int> kTerrainOption{"terrain"};
inline constexpr OptionKey<int> kElevationOption{"elevation"};
inline constexpr OptionKey<PastePlacement::Mode> kPasteOption{"paste"};
inline constexpr OptionKey<FeatureDensity> kDensityOption{"density"};
inline constexpr OptionKey<CellMatchRule> kLikenessOption{"likeness"};
inline constexpr OptionKey<FillReach> kReachOption{"reach"};

inline constexpr int kMaxBrushRadius = 32;

/// Returns the options that the editor needs whatever tools it has: the paint, the brush size, the paste mode and the
/// symmetry.
OptionRows sharedToolOptions();

Option radiusOption(const OptionCondition& when = {});
/// Returns the option for how hexes are pasted. Its alternatives are in the order of `PastePlacement::Mode`.
Option pasteOption();
Option densityOption();
/// Returns the options with which Fill and Select find similar hexes: what must match, and whether they must be
/// connected.
OptionRows similarOptions(const OptionCondition& when = {});

int chosenTerrain(const ToolView& view);
/// Returns the chosen terrain, or an entry for the new colour if one is chosen instead.
PaletteEntry chosenEntry(const ToolView& view);
/// Paints hexes with what the user has chosen: a field's value, a landscape, or a terrain and a height. It holds copies
/// of all it needs, so a job can run it.
using PaintFunction = std::function<Map(Map, const CellSet&, const Progress&)>;
PaintFunction chosenPainter(const ToolView& view);
/// Adds to a preview the colour that a click would paint, or the reason why it would paint nothing.
ToolPreview withPaint(const ToolView& view, ToolPreview preview);
/// Chooses a hex's terrain and height for painting. While a field is being painted, it chooses the hex's value instead.
void pickUp(ToolContext& context, Offset cell);

/// Returns the symmetry with which tools repeat their edits. There is no symmetry while players watch.
Symmetry symmetryOf(const ToolView& view);

}  // namespace hexmap
