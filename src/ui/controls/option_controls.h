#pragma once

#include "base/options.h"

namespace hexmap {

/// A control for each option that the window offers and that applies. Returns whether a value changed.
bool optionControls(Options& options);

/// The same for some of them.
bool optionControls(Options& options, const OptionRows& rows);

}  // namespace hexmap
