#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "base/bytes.h"

namespace hexmap {

/// Filters and compresses the rows of a PNG on all cores, where libpng would use one. `chunk` is given the contents of
/// each IDAT chunk. The bytes do not depend on the number of cores.
void writePngData(int rows, std::size_t rowBytes, const std::function<std::span<const std::uint8_t>(int)>& row,
                  const ByteSink& chunk);

}  // namespace hexmap
