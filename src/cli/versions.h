#pragma once

#include "cli/subcommands.h"

namespace hexmap {

// The subcommands diff and merge take several versions of a map.

struct MergeInputPaths {
  Path base;
  Path ours;
  Path theirs;
};

/// Prints the differences between two maps. If there are any, it fails without a message.
Result<> runDiff(const Formats& formats, const Path& earlier, const Path& later, bool json);
/// Merges three versions into `files.out`, or over `versions.ours` if that is empty. It fails after writing if there
/// were conflicts.
Result<> runMerge(const MergeInputPaths& versions, const FileArguments& files);

}  // namespace hexmap
