#pragma once

#include "editor/editor.h"

namespace hexmap {

struct RecoveryOffer {
  struct Copy {
    RecoverySlot slot;
    Origin origin;
    std::string age;
  };

  std::vector<Copy> copies;
};

/// Offers the copies of editors that are no longer running, and returns whether there were any.
bool offerRecovery(Editor& editor);
void recoverCopy(Editor& editor, const RecoveryOffer::Copy& copy);
/// Asks, and then deletes a copy of the offer that is on top.
void discardCopy(Editor& editor, std::size_t index);

}  // namespace hexmap
