#pragma once

#include <optional>
#include <span>
#include <string>

namespace hexmap {

/// Finds the file that `wanted` means, although another system stored its name. The exact name comes first, then the
/// same letters in another Unicode form, and then another letter case. Gives nothing if several fit equally well.
std::optional<std::string> matchingName(std::span<const std::string> names, const std::string& wanted);

/// Converts code page 437 to UTF-8. ZIP archives use that code page for names that they do not mark as UTF-8.
std::string fromCodePage437(std::string_view bytes);

}  // namespace hexmap
