#pragma once

#include "base/options.h"
#include "platform/system.h"

namespace hexmap {

/// In the order of the option "labels".
enum class CellLabels : std::uint8_t { kNone, kCoordinates, kElevation };

/// "quality" is in the order of `kQualities`. It and "scale", in percent, follow the machine while they are automatic.
OptionRows viewOptions();
/// Its place and size, automatic until there has been a window.
OptionRows windowOptions();

/// What New was last asked for. "start" is in the order of `Start`.
OptionRows newMapOptions();
/// In the order of `Destination`.
Option destinationOption();

/// What the editor remembers between runs. Each is stored under its id, so tables can be reordered and renamed.
struct Settings {
  static constexpr std::size_t kMostRecent = 10;

  std::string tool = "brush";
  Options tools;
  Options view{viewOptions()};
  Options window{windowOptions()};
  Options newMap{newMapOptions()};
  std::map<std::string, std::string, std::less<>> keys;  ///< Those that the user has changed, by the action's id.

  std::string exportFormat = "view";
  Options exporting{{destinationOption()}};
  std::map<std::string, Options, std::less<>> formats;  ///< What each is exported with, by its id.
  std::vector<Path> recent;                             ///< Latest first.

  bool operator==(const Settings&) const = default;
};

/// Never fails: whatever is missing, damaged or out of range stays as it is in `settings`. A file that cannot be read
/// to its end is first copied to NAME.damaged, since the next save replaces it.
Settings loadSettings(const Path& file, Settings settings = {});
Result<> saveSettings(const Settings& settings, const Path& file);

void addRecent(Settings& settings, const Path& path);

}  // namespace hexmap
