#pragma once

#include "cli/subcommands.h"

namespace hexmap {

// These functions implement the subcommands `diff` and `merge`, which work on several versions of a map.

struct MergeInputPaths {
  Path base;
  Path ours;
  Path theirs;
};

/// Prints the differences between two maps. If they differ, it returns a failure with an empty message, to set the exit
/// status.
Result<> runDiff(const FileFormats& formats, const Path& earlier, const Path& later, bool json);
/// Does a three-way merge of map versions, and writes it to `files.out`, or over `versions.ours` if `files.out` is
/// empty. If there were conflicts, it still writes the map and then returns a failure.
Result<> runMerge(const MergeInputPaths& versions, const FileArguments& files);

}  // namespace hexmap
