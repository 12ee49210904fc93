// Places a vertex relative to the eye. All meshes of a tile go through this.

layout(location = 0) in vec3 position;  // lattice units from the mesh's origin; levels
layout(location = 1) in vec4 colour;    // sRGB and what the mesh says of its fourth byte; or WaterData

uniform vec2 origin;  // of the mesh, in lattice units from the anchor, a point near the eye
uniform vec3 scale;   // to radii
uniform vec3 eye;     // in radii from the anchor
uniform float base;   // the level at which walls end
uniform vec2 anchorInPattern;  // in radii; patterns repeat after as much as has been taken off it

out vec3 fromEye;
// With multisampling, a pixel's middle can lie outside a thin triangle, where its colours would overshoot.
centroid out vec4 paint;
out vec2 plan;  // in radii from the anchor, before irregularity moved it
out vec2 pattern;

#ifdef SHADES
uniform bool flatHexes;
uniform vec4 shadeFrame;  // from a plan, on its side for flat hexes, to a place in the tile's shades
uniform vec2 shadeLevels;  // the least level that they hold, and how many
out vec3 inShades;  // and its height among those levels
#endif

#ifdef GROUND
uniform vec2 altitude;  // the height that keeps its colour; brightness per radius above it
out vec3 far;  // how far props have faded; how strong the grain is; how much of a river's bed it is
#endif

#ifdef GRAIN
uniform int layers[64];  // for each material
// Numbers cannot be blended, but their bits can: between two materials, most of them are those of the nearer.
out vec4 lowBits;
#ifdef MANY_LAYERS
out vec3 highBits;
#endif
#endif

#ifdef IRREGULAR
uniform sampler2D knots;
uniform vec4 field;  // the anchor's place among the knots; knots per radius; their reach

uniform vec3 lap;    // the anchor's x; the width of a lap; how far from the seam the field dies away

vec2 displacement(vec2 place) {
  float reach = field.w;
#ifdef WRAP
  float x = mod(place.x + lap.x, lap.y);
  place.x = x - lap.x;
  reach *= min(1.0, min(x, lap.y - x) / lap.z);
#endif
  return textureLod(knots, field.xy + place * field.z, 0.0).rg * reach;
}
#endif

void main() {
  // The sum is rounded once, from exact terms, so meshes that share a point agree on it.
  vec2 lattice = position.xz + origin;
  fromEye = vec3(lattice.x, max(position.y, base), lattice.y) * scale - eye;
  paint = colour;
  plan = lattice * scale.xz;
  pattern = plan + anchorInPattern;
#if defined(IRREGULAR) && defined(OVERLAYS)
  plan -= displacement(plan - displacement(plan - displacement(plan)));
#elif defined(IRREGULAR)
  plan -= displacement(plan);
#endif
#ifdef SHADES
  inShades = vec3((flatHexes ? plan.yx : plan) * shadeFrame.xy + shadeFrame.zw, (position.y - shadeLevels.x) / shadeLevels.y);
#endif
  vec3 point = fromEye;
#ifdef GROUND
  point.y = abs(colour.a - 0.5) < 0.1 ? base * scale.y - eye.y : point.y;
  // Higher ground is a little brighter, which tells plateaus of one colour apart where their edge faces away.
  paint.rgb *= 1.0 + clamp((fromEye.y + eye.y - altitude.x) * altitude.y, -0.07, 0.07);
  int material = clamp(255 - int(colour.a * 255.0 + 0.5), 0, 63);
  far = vec3(fadeAt(fromEye), clamp(cellPixelsAt(fromEye) / GRAIN_PIXELS - 1.0, 0.0, 1.0), material == 63 ? 1.0 : 0.0);
#endif
#ifdef GRAIN
  int layer = layers[material];
  lowBits = vec4(ivec4(layer, layer >> 1, layer >> 2, layer >> 3) & 1);
#ifdef MANY_LAYERS
  highBits = vec3(ivec3(layer >> 4, layer >> 5, layer >> 6) & 1);
#endif
#endif
#if defined(ROCK) || defined(WORKS)
  light(fromEye, 0.06 + 3.0 * shadowTexel);
#else
  light(fromEye, 0.03 + shadowTexel);
#endif
  gl_Position = pulled(point);
}
