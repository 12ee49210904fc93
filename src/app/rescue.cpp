#include "app/rescue.h"

#include <atomic>

namespace hexmap {
namespace {

/// Handlers of `exit` take no argument.
std::atomic<RecoveryCopy*> guarded = nullptr;

void rescueAtExit() {
  RecoveryCopy* copy = guarded;
  if (copy == nullptr) return;
  if (const Result<> kept = announceCopy(copy->write()); !kept)
    std::fprintf(stderr, "hexmap: %s\n", kept.error().c_str());
  abandonWrites();
  // Other threads are still at work, so nothing may be destroyed.
  std::_Exit(EXIT_FAILURE);
}

}  // namespace

Result<> announceCopy(const Result<Path>& folder) {
  if (!folder)
    return failure("the unsaved changes are lost, since no recovery copy could be written: {}", folder.error());
  // The terminal may have gone, and that is no failure of ours.
  if (!folder->empty())
    std::fprintf(stderr, "hexmap: the unsaved changes are kept in %s, and the next start offers them\n",
                 folder->string().c_str());
  return {};
}

Rescue::Rescue(std::shared_ptr<RecoveryCopy> copy) : copy_(std::move(copy)) {
  guarded = copy_.get();
  std::atexit(rescueAtExit);
}

Rescue::~Rescue() { guarded = nullptr; }

}  // namespace hexmap
