#pragma once

#include <CLI/CLI.hpp>

#include "base/options.h"

namespace hexmap {

/// Adds a flag to `command` for each of `rows` that the command line offers. Their values go into `typed`, unchecked.
/// `group` is their heading in the help, and is added to the heading of a flag that exists already.
void addFlags(CLI::App& command, const OptionRows& rows, CommandLineFlags& typed, const std::string& group = "Options");

/// Takes the flags of `rows` out of `typed`, and parses them. Throws a usage error if one has a bad value or does not
/// apply.
Options takeFlags(const OptionRows& rows, CommandLineFlags& typed);

}  // namespace hexmap
