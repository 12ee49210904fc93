#pragma once

#include <CLI/CLI.hpp>

#include "base/options.h"

namespace hexmap {

/// Adds a flag to `command` for each option in `rows` that is available on the command line. Parsing stores the raw
/// values in `typed`. `group` is the flags' heading in --help, and is merged into the heading of a flag that exists
/// already.
void addFlags(CLI::App& command, const OptionDeclarations& rows, CommandLineFlags& typed,
              const std::string& group = "Options");

/// Removes the command-line flags of the options in `rows` from `typed`, and parses them. Throws a usage error if a
/// flag has a bad value or does not apply.
Options takeFlags(const OptionDeclarations& rows, CommandLineFlags& typed);

}  // namespace hexmap
