#pragma once

#include "base/options.h"

namespace hexmap {

/// Draws a control for each option that the window offers and that applies now. Returns whether a value changed.
bool optionControls(Options& options);

/// Draws the controls for only the options in `rows`. Returns whether a value changed.
bool optionControls(Options& options, const OptionRows& rows);

}  // namespace hexmap
