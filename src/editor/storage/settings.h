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

/// What the editor remembers between runs. Each is stored under its id, so tables can be reordered and renamed.
struct Settings {
  static constexpr std::size_t kMostRecent = 10;

  std::string tool = "brush";
  Options tools;
  Options view{viewOptions()};
  Options window{windowOptions()};
  std::string exportFormat = "gltf";
  Options exporting{{{.id = "selection", .label = "Only the rectangle around the selection"}}};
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
