#pragma once

#include <string>
#include <string_view>

#include "base/result.h"

namespace hexmap {

inline constexpr std::string_view kLfsPointerFailure =
    R"(this is a Git LFS pointer, not the file itself; fetch the file with "git lfs pull")";

/// Passes on the bytes of a file, unless they are the short text that Git LFS leaves in place of a file that it has not
/// fetched. No reader could say what is wrong with that text.
inline Result<std::string> unlessLfsPointer(std::string bytes) {
  constexpr std::size_t kLongestPointer = 1024;
  if (bytes.size() <= kLongestPointer && bytes.starts_with("version https://git-lfs.github.com/spec/"))
    return failure("{}", kLfsPointerFailure);
  return bytes;
}

}  // namespace hexmap
