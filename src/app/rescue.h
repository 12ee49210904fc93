#pragma once

#include "editor/recovery_copy.h"
#include "io/system.h"

namespace hexmap {

/// Says on standard error where unsaved work has been left, if any has. Fails if it could not be kept.
Result<> announceCopy(const Result<Path>& folder);

/// While this lives, a library that ends the process, as Xlib does when the display goes, first has `copy` written.
class Rescue {
 public:
  explicit Rescue(std::shared_ptr<RecoveryCopy> copy);
  Rescue(const Rescue&) = delete;
  Rescue& operator=(const Rescue&) = delete;
  ~Rescue();

 private:
  std::shared_ptr<RecoveryCopy> copy_;
};

}  // namespace hexmap
