#pragma once

namespace hexmap {

/// Gives the heap's free pages back to the system, if the allocator does not do so itself. The call may take some
/// milliseconds.
void releaseFreedMemory();

}  // namespace hexmap
