#include "format/hexmap_format.h"
#include "mesh/lod/tile.h"

/// Reads a map and meshes it, with no executor. One hexagon is four triangles.
int main() try {
  using namespace hexmap;
  const Map map =
      readHexmap(
          R"({"format": "hexmap", "version": 1, "width": 1, "height": 1, "palette": [{"name": "", "color": "#808080"}]})")
          .value();
  return buildTile(map, {}).groundIndices == 4 * 3 ? 0 : 1;
} catch (...) {
  return 1;
}
