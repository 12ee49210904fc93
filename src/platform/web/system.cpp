#include "platform/system.h"

#include <map>

#include "platform/web/host.h"

namespace hexmap {

// The web page persists everything under this virtual home folder in the browser's storage.
Path homeFolder() { return "/home"; }
Path settingsFolder() { return homeFolder() / "settings"; }
std::vector<Path> recoveryFolders() { return {homeFolder() / "recovery"}; }
bool isSafeFolder(const Path& /*folder*/) { return true; }

std::size_t residentBytes() { return hostMemoryBytes(); }

// A folder lock needs to cover only this browser tab, since the web page hides folders that other tabs are using.
std::shared_ptr<void> lockFolder(const Path& folder) {
  static std::map<Path, std::weak_ptr<void>> locks;
  if (!locks[folder].expired()) return nullptr;
  std::shared_ptr<void> lock = std::make_shared<int>();
  locks[folder] = lock;
  return lock;
}

}  // namespace hexmap
