#pragma once

#include <map>
#include <string>

namespace hexmap {

/// Each member of a settings file but its list of recent files, as it would be typed.
using StoredSettings = std::map<std::string, std::string, std::less<>>;

/// Adds today's keys for those that version 0.1.0 stored, which held places in its lists.
void upgradeSettings(StoredSettings& stored);

}  // namespace hexmap
