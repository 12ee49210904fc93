#pragma once

#include "base/options.h"

namespace hexmap {

/// Draws a control for each option that is available in the GUI and whose condition holds. Returns whether a value
/// changed.
bool optionControls(Options& options);

/// Draws controls for only those options that are listed in `rows`. Returns whether a value changed.
bool optionControls(Options& options, const OptionDeclarations& rows);

}  // namespace hexmap
