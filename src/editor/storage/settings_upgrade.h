#pragma once

#include <map>
#include <string>

namespace hexmap {

/// The key-value pairs of a settings file, as text. The list of recent files is not among them.
using StoredSettings = std::map<std::string, std::string, std::less<>>;

/// Translates the settings of version 0.1.0, which stored a choice as its position in a list, to today's keys.
void upgradeSettings(StoredSettings& stored);

}  // namespace hexmap
