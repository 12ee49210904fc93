#pragma once

#include <optional>
#include <span>
#include <string>

namespace hexmap {

/// Finds the file name `wanted` among `names`, allowing for differences between operating systems. It tries the exact
/// name, then another Unicode normal form, and then another letter case. Returns nothing if several names match equally
/// well.
std::optional<std::string> matchingName(std::span<const std::string> names, const std::string& wanted);

/// Converts code page 437 to UTF-8. ZIP archives use that code page for names that they do not mark as UTF-8.
std::string fromCodePage437(std::string_view bytes);

}  // namespace hexmap
