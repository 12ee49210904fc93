#pragma once

#include "base/options.h"
#include "exchange/format.h"
#include "mesh/parts.h"

namespace hexmap {

inline constexpr OptionKey<std::vector<Part>> kPartsOption{"parts"};
inline constexpr OptionKey<bool> kTextureOption{"texture"};

// What the formats that hold meshes have in common.

/// "parts" and "texture".
OptionRows meshOptions();
Parts partsOf(const Options& options);

/// Refuses, without meshing it, what is certain to have too many triangles.
Result<std::string> describeMesh(const Export& what);

}  // namespace hexmap
