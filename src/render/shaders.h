#pragma once

// The files of shaders/, embedded by the build. Each is the first character of a C string.
extern "C" const char hexmap_terrain_vert, hexmap_terrain_frag, hexmap_shadow_frag, hexmap_light_glsl,
    hexmap_overlay_glsl, hexmap_sky_vert, hexmap_sky_frag;
