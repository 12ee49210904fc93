#pragma once

#include "base/options.h"
#include "edit/paint.h"
#include "editor/tools/tool.h"
#include "hex/coords.h"

namespace hexmap {

// The options that several tools have, and what they mean.

inline constexpr int kMaxBrushRadius = 32;

/// Those that the editor itself uses, whatever tools there are: the paint, the radius and the symmetry.
OptionRows sharedToolOptions();

Option radiusOption(const Condition& when = {});
Option densityOption();
/// "likeness" and "reach".
OptionRows similarOptions(const Condition& when = {});

int chosenTerrain(const ToolView& view);
Paint chosenPaint(const ToolView& view);
/// With the colour that would be put down, or why nothing would.
Preview withPaint(const ToolView& view, Preview preview);
/// Makes a cell's colour and elevation the chosen ones.
void pickUp(ToolContext& context, Offset cell);

Symmetry symmetryOf(const ToolView& view);

}  // namespace hexmap
