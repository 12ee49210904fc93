"""Imports a .glb in Blender, and prints the data for shaders that Blender then has."""
import sys

import bpy
import numpy

# Debian's importer uses a name that its NumPy has dropped.
numpy.bool = bool
bpy.ops.import_scene.gltf(filepath=sys.argv[-1])


def values(name: str, layer: int) -> list[tuple[int, int]]:
    """The different pairs in one UV map of a mesh, rounded."""
    corners = bpy.data.objects[name].data.uv_layers[layer].data
    return sorted({(round(corner.uv[0]), round(corner.uv[1])) for corner in corners})


print("terrains", values("terrain_0_0", 1))
print("flow", values("water_0_0", 1))
print("cells", values("props_0_0", 0))
print("colours", len(bpy.data.objects["terrain_0_0"].data.color_attributes))
print("gold", bpy.data.objects["marker_1_2"]["gold"])
