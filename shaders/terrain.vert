// Places a vertex relative to the eye. Also used for the shadow map.

layout(location = 0) in vec3 position;  // lattice units from the mesh's origin; levels
layout(location = 1) in vec4 colour;    // sRGB; Surface

uniform vec2 origin;  // of the mesh, in lattice units from the anchor, a point near the eye
uniform vec3 scale;   // to radii
uniform vec3 eye;     // in radii from the anchor
uniform float base;   // the level at which walls end
uniform mat4 eyeToClip;

out vec3 fromEye;
out vec4 paint;

void main() {
  // The sum is rounded once, from exact terms, so meshes that share a point agree on it.
  vec2 lattice = position.xz + origin;
  fromEye = vec3(lattice.x, max(position.y, base), lattice.y) * scale - eye;
  paint = colour;
  bool seamFoot = abs(colour.a - 0.5) < 0.1;
  gl_Position = eyeToClip * vec4(fromEye.x, seamFoot ? base * scale.y - eye.y : fromEye.y, fromEye.z, 1.0);
}
