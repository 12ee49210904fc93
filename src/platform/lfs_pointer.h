#pragma once

#include <string>
#include <string_view>

#include "base/result.h"

namespace hexmap {

inline constexpr std::string_view kLfsPointerFailure =
    R"(this is a Git LFS pointer, not the file itself; fetch the file with "git lfs pull")";

/// Returns a file's bytes unchanged, or an error if they are a Git LFS pointer, the stub that stands for a file that
/// has not been fetched. A format's parser would give a misleading error for such a stub.
inline Result<std::string> unlessLfsPointer(std::string bytes) {
  constexpr std::size_t kLongestPointer = 1024;
  if (bytes.size() <= kLongestPointer && bytes.starts_with("version https://git-lfs.github.com/spec/"))
    return failure("{}", kLfsPointerFailure);
  return bytes;
}

}  // namespace hexmap
