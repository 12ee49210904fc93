#pragma once

#include "base/options.h"
#include "edit/clip.h"
#include "edit/paint.h"
#include "edit/regions.h"
#include "editor/tools/tool.h"
#include "hex/coords.h"

namespace hexmap {

// The keys of the options that several tools share.
enum class FeatureDensity : std::uint8_t { kNone, kLow, kMedium, kHigh };
enum class FillReach : std::uint8_t { kConnected, kEverywhere };
inline constexpr OptionKey<bool> kPaintColourOption{"paint-colour"};
inline constexpr OptionKey<bool> kPaintElevationOption{"paint-elevation"};
inline constexpr OptionKey<int> kTerrainOption{"terrain"};
inline constexpr OptionKey<int> kElevationOption{"elevation"};
inline constexpr OptionKey<Placement::Mode> kPasteOption{"paste"};
inline constexpr OptionKey<FeatureDensity> kDensityOption{"density"};
inline constexpr OptionKey<Likeness> kLikenessOption{"likeness"};
inline constexpr OptionKey<FillReach> kReachOption{"reach"};

// The options that several tools have, and what they mean.

inline constexpr int kMaxBrushRadius = 32;

/// Those that the editor itself uses, whatever tools there are: the paint, the radius and the symmetry.
OptionRows sharedToolOptions();

Option radiusOption(const Condition& when = {});
/// In the order of `Placement::Mode`.
Option pasteOption();
Option densityOption();
/// "likeness" and "reach".
OptionRows similarOptions(const Condition& when = {});

int chosenTerrain(const ToolView& view);
/// That terrain, or the new colour that stands in for it.
PaletteEntry chosenEntry(const ToolView& view);
/// Puts down what has been chosen: a field's value, a terrain brush, or else a terrain and an elevation. It holds a
/// snapshot, so a job can run it.
using PaintFunction = std::function<Map(Map, const CellSet&, const Progress&)>;
PaintFunction chosenPainter(const ToolView& view);
/// With the colour that would be put down, or why nothing would.
ToolPreview withPaint(const ToolView& view, ToolPreview preview);
/// Makes a cell's colour and elevation the chosen ones; or its value, while a field is being painted.
void pickUp(ToolContext& context, Offset cell);

/// There is none while players watch.
Symmetry symmetryOf(const ToolView& view);

}  // namespace hexmap
