#pragma once

#include <bit>
#include <functional>
#include <string>
#include <string_view>

/// A callback that receives the next bytes of a file being written. It throws if they cannot be written, so its caller
/// needs no error checks.
using ByteSink = std::function<void(std::string_view)>;

namespace hexmap {

static_assert(std::endian::native == std::endian::little, "binary files are little-endian");

template <class T>
void appendBytes(std::string& bytes, const T& value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof(value));
}

}  // namespace hexmap
