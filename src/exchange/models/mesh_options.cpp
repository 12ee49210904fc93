#include "exchange/models/mesh_options.h"

namespace hexmap {

OptionDeclarations meshOptions() {
  return {{.id = kPartsOption,
           .help = "What the mesh holds; all by default",
           .initial = "terrain,skirt,water,roads,props",
           .alternatives = {{"terrain", "Terrain"},
                            {"skirt", "Skirt"},
                            {"water", "Water"},
                            {"roads", "Roads"},
                            {"props", "Trees, houses"}},
           .advanced = true},
          {.id = kTextureOption,
           .label = "Colours as a texture",
           .help = "Colours in a texture, for engines that leave vertex colours off, such as Godot"}};
}

ExportMeshKinds partsOf(const Options& options) {
  ExportMeshKinds parts = allParts();
  std::erase_if(parts, [&](ExportMeshKind part) { return !options.has(kPartsOption, part); });
  return parts;
}

Result<std::string> describeMesh(const ExportRequest& what) {
  const Result<> size = checkTriangleCount(what.region, what.options.has(kPartsOption, ExportMeshKind::kTerrain)
                                                            ? leastGroundTriangles(what.map.grid, what.region)
                                                            : 0);
  return size ? Result<std::string>() : std::unexpected(size.error());
}

}  // namespace hexmap
