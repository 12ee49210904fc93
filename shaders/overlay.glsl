// The grid, the selection and the cursor, worked out per pixel so that they lie exactly on the ground.
// Flat maps are handled with their axes swapped: x runs along a line of cells and y across the lines.

in vec2 plan;

uniform vec3 eye;
uniform bool flatHexes;
uniform int evenStagger;
uniform ivec2 anchorCell;
uniform float gridStrength;
uniform float lineWidth;    // in pixels
uniform usampler2D marks;   // a bit per cell, 16 to a texel: the cursor in red, the selection in green
uniform vec4 cursorTint;

const float kInner = 0.8660254;  // from a cell's centre to its side

float shiftOf(float line) { return float((int(line) & 1) ^ evenStagger); }

vec2 centreNear(float x, float line) {
  float shift = shiftOf(line);
  return vec2((2.0 * floor((x / kInner - shift) * 0.5 + 0.5) + shift) * kInner, line * 1.5);
}

vec2 marksAt(vec2 centre) {
  ivec2 steps = ivec2(floor(centre / vec2(2.0 * kInner, 1.5) + 0.25));
  ivec2 cell = anchorCell + (flatHexes ? steps.yx : steps);
  // The texture has an empty border, so no cell that can be asked for lies outside it.
  return vec2((texelFetch(marks, ivec2((cell.x >> 4) + 1, cell.y + 2), 0).rg >> uint(cell.x & 15)) & 1u);
}

vec3 withOverlays(vec3 srgb) {
  vec2 point = flatHexes ? plan.yx : plan;
  float line = floor(point.y / 1.5);
  vec2 a = centreNear(point.x, line);
  vec2 b = centreNear(point.x, line + 1.0);
  vec2 centre = dot(point - a, point - a) < dot(point - b, point - b) ? a : b;

  vec2 inside = abs(point - centre);
  vec2 outward = inside.x * 0.5 > inside.y * kInner ? vec2(1.0, 0.0) : vec2(0.5, kInner);
  outward *= step(centre, point) * 2.0 - 1.0;
  vec2 dx = dFdx(point);
  vec2 dy = dFdy(point);
  float radiiPerPixel = length(vec2(dot(dx, outward), dot(dy, outward))) + 1e-6;
  float toEdge = (kInner - dot(point - centre, outward)) / radiiPerPixel;  // in pixels
  float cellPixels = 2.0 * kInner * inversesqrt(max(dot(dx, dx), dot(dy, dy)) + 1e-12) / lineWidth;

  float grid = clamp(0.5 * lineWidth + 0.5 - toEdge, 0.0, 1.0) * clamp((cellPixels - 5.0) / 12.0, 0.0, 1.0);
  srgb = mix(srgb, srgb * 0.45, grid * gridStrength);

#ifdef MARKS
  const vec3 kSelection = vec3(1.0, 0.72, 0.15);
  vec2 own = marksAt(centre);
  vec2 border = abs(own - marksAt(centre + outward * (2.0 * kInner)));
  float core = clamp(1.1 * lineWidth + 0.5 - toEdge, 0.0, 1.0);
  float rim = clamp(2.1 * lineWidth + 0.5 - toEdge, 0.0, 1.0);
  // Where cells are too small for an outline, the tint has to do its work.
  float tint = 1.0 + clamp(2.0 - cellPixels * 0.4, 0.0, 1.0);
  srgb = mix(srgb, kSelection, own.g * 0.2 * tint);
  srgb = mix(srgb, cursorTint.rgb, own.r * min(cursorTint.a * tint, 0.7));
  srgb = mix(srgb, vec3(0.05), max(border.r, border.g) * rim * 0.45);
  srgb = mix(srgb, kSelection, border.g * core);
  srgb = mix(srgb, vec3(1.0), border.r * core);
#endif
  return srgb;
}
