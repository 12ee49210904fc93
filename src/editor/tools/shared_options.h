#pragma once

#include "base/options.h"
#include "edit/clip.h"
#include "edit/flood_fill.h"
#include "edit/paint.h"
#include "editor/tools/tool.h"
#include "hex/coords.h"

namespace hexmap {

// These types and option keys belong to the settings that several tools share.
enum class FeatureDensity : std::uint8_t { kNone, kLow, kMedium, kHigh };
enum class FloodFillScope : std::uint8_t { kConnected, kEverywhere };
inline constexpr OptionKey<bool> kPaintColourOption{"paint-colour"};
inline constexpr OptionKey<bool> kPaintElevationOption{"paint-elevation"};
inline constexpr OptionKey<int> kTerrainOption{"terrain"};
inline constexpr OptionKey<int> kElevationOption{"elevation"};
inline constexpr OptionKey<PastePlacement::PasteMode> kPasteOption{"paste"};
inline constexpr OptionKey<FeatureDensity> kDensityOption{"density"};
inline constexpr OptionKey<CellMatchRule> kLikenessOption{"likeness"};
inline constexpr OptionKey<FloodFillScope> kReachOption{"reach"};

inline constexpr int kMaxBrushRadius = 32;

/// Returns the tool options that exist whichever tools are installed: the terrain and height to paint, the brush size,
/// the paste mode and the symmetry.
OptionDeclarations sharedToolOptions();

Option radiusOption(const OptionCondition& when = {});
/// Returns the option for how hexes are pasted. Its choices are in the order of `PastePlacement::PasteMode`.
Option pasteOption();
Option densityOption();
/// Returns the options with which the Fill and Select tools find similar hexes: what must match, and whether the hexes
/// must be connected.
OptionDeclarations similarOptions(const OptionCondition& when = {});

int chosenTerrain(const ReadOnlyToolContext& view);
/// Returns the palette entry of the terrain chosen for painting, or a new entry if a custom colour is chosen instead.
PaletteEntry chosenEntry(const ReadOnlyToolContext& view);
/// A function that paints hexes with the user's current choice: a data layer's value, a brush preset, or a terrain and
/// a height. It captures everything by value, so it can run in the background.
using PaintFunction = std::function<Map(Map, const CellSet&, const Progress&)>;
PaintFunction chosenPainter(const ReadOnlyToolContext& view);
/// Adds to a tool's hover preview the colour that a click would paint, or the reason why it would paint nothing.
ToolPreview withPaint(const ReadOnlyToolContext& view, ToolPreview preview);
/// Works as an eyedropper: chooses a hex's terrain and height for painting, or its value in the data layer that is
/// being painted.
void pickUp(ToolContext& context, Offset cell);

/// Returns the mirror or rotational symmetry with which tools repeat their edits. Symmetry is off in the players' view.
Symmetry symmetryOf(const ReadOnlyToolContext& view);

}  // namespace hexmap
