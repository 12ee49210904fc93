// Places a vertex relative to the eye. Also used for the shadow map, and for water.

layout(location = 0) in vec3 position;  // lattice units from the mesh's origin; levels
layout(location = 1) in vec4 colour;    // sRGB and a Surface; or WaterData

uniform vec2 origin;  // of the mesh, in lattice units from the anchor, a point near the eye
uniform vec3 scale;   // to radii
uniform vec3 eye;     // in radii from the anchor
uniform float base;   // the level at which walls end
uniform mat4 eyeToClip;
uniform float pull;   // 1 for what lies on the ground and must win against it

out vec3 fromEye;
// With multisampling, a pixel's middle can lie outside a thin triangle, where its colours would overshoot.
centroid out vec4 paint;
out vec2 plan;  // in radii from the anchor, before irregularity moved it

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
#ifdef IRREGULAR
  plan -= displacement(plan - displacement(plan - displacement(plan)));
#endif

  vec3 point = fromEye;
#ifndef WATER
  bool seamFoot = abs(colour.a - 0.5) < 0.1;
  point.y = seamFoot ? base * scale.y - eye.y : point.y;
#endif
  gl_Position = pulled(eyeToClip, point, pull);
}
