#pragma once

#include "cli/subcommands.h"

namespace hexmap {

// The subcommands that take several versions of a map.

struct Versions {
  Path base;
  Path ours;
  Path theirs;
};

/// Fails without a message if they differ.
Result<> runDiff(const Formats& formats, const Path& earlier, const Path& later, bool json);
/// Writes `files.out`, or if that is empty over ours, and then fails if there were conflicts.
Result<> runMerge(const Versions& versions, const Files& files);

}  // namespace hexmap
