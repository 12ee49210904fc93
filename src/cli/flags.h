#pragma once

#include <CLI/CLI.hpp>

#include "base/options.h"

namespace hexmap {

/// Gives `command` a flag for each row that is one. Their values go into `typed`, unchecked. `group` heads them in
/// help. A flag that it has already gets that group as well.
void addFlags(CLI::App& command, const OptionRows& rows, Flags& typed, const std::string& group = "Options");

/// Takes the flags of `rows` out of `typed`. Throws a usage error if one has a bad value or does not apply.
Options takeFlags(const OptionRows& rows, Flags& typed);

}  // namespace hexmap
