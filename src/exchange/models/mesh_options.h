#pragma once

#include "base/options.h"
#include "exchange/format.h"
#include "mesh/parts.h"

namespace hexmap {

inline constexpr OptionKey<std::vector<ExportMeshKind>> kPartsOption{"parts"};
inline constexpr OptionKey<bool> kTextureOption{"texture"};

// The glTF and OBJ formats share these options and checks.

/// Returns the export options "parts" and "texture".
OptionDeclarations meshOptions();
ExportMeshKinds partsOf(const Options& options);

/// Fails if a 3D export of the map is certain to have too many triangles. The check does not mesh the map.
Result<std::string> describeMesh(const ExportRequest& what);

}  // namespace hexmap
