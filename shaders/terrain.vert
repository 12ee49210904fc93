// This shader places the vertices of all of a tile's meshes relative to the eye.

layout(location = 0) in vec3 position;  // x and z are lattice units from the mesh's origin, and y is in levels.
// An sRGB colour with an alpha that each pass reads in its own way, or `WaterData`.
layout(location = 1) in vec4 colour;

uniform vec2 origin;  // The mesh's origin, in lattice units from the anchor. The anchor is a point near the eye.
uniform vec3 scale;  // These factors turn lattice units and levels into hex radii.
uniform vec3 eye;  // The eye's position, in hex radii from the anchor.
uniform float base;  // The level at which the sides of the board end.
uniform vec2 anchorInPattern;  // The anchor's position in hex radii, less a whole number of the patterns' periods.

out vec3 fromEye;
// With multisampling, a pixel's middle can lie outside a thin triangle, where its colours would overshoot.
centroid out vec4 paint;
out vec2 plan;  // The ground position before irregularity moved it, in hex radii from the anchor.
out vec2 pattern;

#ifdef SHADES
uniform bool flatHexes;
uniform vec4 shadeFrame;  // The scale and offset from `plan`, with its axes swapped for flat hexes, to UVs in `shades`.
uniform vec2 shadeLevels;  // The lowest level that the shade texture can hold, and its range of levels.
out vec3 inShades;  // The UV in the shade texture, and the vertex's height within that texture's range.
#endif

#ifdef GROUND
uniform vec2 altitude;  // Ground at height x keeps its colour, and gets y brighter for each hex radius above.
out vec3 far;  // x is how far props have faded, y is the strength of the grain, and z is 1 on a river's bed.
#endif

// A ground vertex's alpha byte is 255 less its material's number. The last number stands for a river's bed.
const int kRiverBedMaterial = 63;

#ifdef GRAIN
uniform int layers[kRiverBedMaterial + 1];  // The layer of the grain textures for each material.
// A layer's number cannot be interpolated, but its bits can: between two materials, each rounds to the nearer one's.
out vec4 lowBits;
#ifdef MANY_LAYERS
out vec3 highBits;
#endif
#endif

#ifdef IRREGULAR
uniform sampler2D knots;
uniform vec4 field;  // xy is the anchor's UV in `knots`, z is UVs per hex radius, and w is the largest displacement.
uniform vec3 lap;  // The anchor's x, the width of a wrapped map, and how near its seam the irregularity fades.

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
  inShades = vec3((flatHexes ? plan.yx : plan) * shadeFrame.xy + shadeFrame.zw,
                  (position.y - shadeLevels.x) / shadeLevels.y);
#endif
  vec3 point = fromEye;
#ifdef GROUND
  // An alpha of one half marks the lower edge of a curtain, which hangs down to the base of the board.
  const float kAlphaSlack = 0.1;
  point.y = abs(colour.a - 0.5) < kAlphaSlack ? base * scale.y - eye.y : point.y;
  // Higher ground is a little brighter, which tells plateaus of one colour apart where their edge faces away.
  const float kMostAltitudeTint = 0.07;
  paint.rgb *= 1.0 + clamp((fromEye.y + eye.y - altitude.x) * altitude.y, -kMostAltitudeTint, kMostAltitudeTint);
  int material = clamp(int(kByteMax) - int(colour.a * kByteMax + 0.5), 0, kRiverBedMaterial);
  far = vec3(fadeAt(fromEye), clamp(cellPixelsAt(fromEye) / GRAIN_PIXELS - 1.0, 0.0, 1.0),
             material == kRiverBedMaterial ? 1.0 : 0.0);
#endif
#ifdef GRAIN
  int layer = layers[material];
  lowBits = vec4(ivec4(layer, layer >> 1, layer >> 2, layer >> 3) & 1);
#ifdef MANY_LAYERS
  highBits = vec3(ivec3(layer >> 4, layer >> 5, layer >> 6) & 1);
#endif
#endif
#if defined(ROCK) || defined(MASONRY)
  // The sun grazes upright faces, so they need a larger shadow bias than the ground does.
  const float kShadowBias = 0.06, kShadowBiasTexels = 3.0;
  light(fromEye, kShadowBias + kShadowBiasTexels * shadowTexel);
#else
  const float kShadowBias = 0.03;
  light(fromEye, kShadowBias + shadowTexel);
#endif
  gl_Position = pulled(point);
}
