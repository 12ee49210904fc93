#pragma once

namespace hexmap {

/// Gives the free pages inside the heap back to the system, where the allocator does not do so itself. It may take
/// some milliseconds.
void releaseFreedMemory();

}  // namespace hexmap
