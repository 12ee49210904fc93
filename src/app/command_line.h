#pragma once

namespace hexmap {

/// Returns the exit status: 0 done, 1 bad input or a failed write, 2 wrong usage.
int runCommandLine(int argc, char** argv);

}  // namespace hexmap
