// The grid, fields, fog, measures, the selection and the cursor, worked out per pixel so that they lie exactly on the
// ground. Flat maps are handled with their axes swapped: x runs along a line of cells and y across the lines.
in vec2 plan;
in vec2 pattern;

uniform vec3 eye;
uniform bool flatHexes;
uniform int evenStagger;
uniform ivec2 anchorCell;
uniform vec2 anchorPlace;  // in radii, so that patterns stay put when the anchor moves
uniform ivec2 mapSize;
uniform float gridStrength;
uniform float lineWidth;  // in pixels
uniform vec4 cursorTint;
uniform vec4 fogColour;  // and how much of it veils a hidden cell
// A bit per cell, 16 to a texel.
uniform usampler2D marks;  // the cursor, the selection, reached and blocked
uniform int markStride;    // in texels, from one band of rows to the next
uniform ivec2 fieldPages;  // across the map, and in all
uniform usampler2D fog;    // hidden, and fog
uniform usampler2DArray fieldValues;
uniform sampler2DArray fieldTints;

const float kInner = 0.8660254;  // from a cell's centre to its side


// Where a pixel lies among the cells.
struct Spot {
  ivec2 cell;
  ivec2 beyond[2];  // the nearest edge, and the next nearest
  vec2 toEdges;     // in radii
  vec2 pixels;      // per radius, across each of those edges
  float cellPixels;
};

float shiftOf(float line) { return float((int(line) & 1) ^ evenStagger); }

vec2 centreNear(float x, float line) {
  float shift = shiftOf(line);
  return vec2((2.0 * floor((x / kInner - shift) * 0.5 + 0.5) + shift) * kInner, line * 1.5);
}

ivec2 cellAt(vec2 centre) {
  ivec2 steps = ivec2(floor(centre / vec2(2.0 * kInner, 1.5) + 0.25));
  ivec2 cell = anchorCell + (flatHexes ? steps.yx : steps);
#ifdef WRAP
  cell.x -= mapSize.x * int(floor((float(cell.x) + 0.5) / float(mapSize.x)));
#endif
  return cell;
}

Spot spotOf(vec2 point) {
  float line = floor(point.y / 1.5);
  vec2 a = centreNear(point.x, line);
  vec2 b = centreNear(point.x, line + 1.0);
  vec2 centre = dot(point - a, point - a) < dot(point - b, point - b) ? a : b;
  vec2 inside = abs(point - centre);
  bool beside = inside.x * 0.5 > inside.y * kInner;
  vec2 signs = step(centre, point) * 2.0 - 1.0;
  vec2 first = (beside ? vec2(1.0, 0.0) : vec2(0.5, kInner)) * signs;
  vec2 second = (beside ? vec2(0.5, kInner) : inside.x * 1.5 > inside.y * kInner ? vec2(1.0, 0.0) : vec2(-0.5, kInner)) * signs;
  vec2 dx = dFdx(point);
  vec2 dy = dFdy(point);

  Spot spot;
  spot.cell = cellAt(centre);
  spot.beyond[0] = cellAt(centre + first * (2.0 * kInner));
  spot.beyond[1] = cellAt(centre + second * (2.0 * kInner));
  spot.toEdges = kInner - vec2(dot(point - centre, first), dot(point - centre, second));
  spot.pixels = 1.0 / (vec2(length(vec2(dot(dx, first), dot(dy, first))), length(vec2(dot(dx, second), dot(dy, second)))) + 1e-6);
  spot.cellPixels = 2.0 * kInner * inversesqrt(max(dot(dx, dx), dot(dy, dy)) + 1e-12) / lineWidth;
  return spot;
}

vec4 bitsAt(usampler2D bits, ivec2 cell) {
  // The texture has an empty border, so no cell that can be asked for lies outside it. Its rows lie in bands of 1024.
  int row = cell.y + 16;
  return vec4((texelFetch(bits, ivec2((cell.x >> 4) + 1 + (row >> 10) * markStride, row & 1023), 0) >> uint(cell.x & 15)) & 1u);
}

#ifdef FIELDS
int valueAt(ivec2 cell, int field) {
  // Each page of 1024 x 1024 cells is a layer.
  cell = clamp(cell, ivec2(0), mapSize - 1);
  return int(texelFetch(fieldValues, ivec3(cell & 1023, field * fieldPages.y + (cell.y >> 10) * fieldPages.x + (cell.x >> 10)), 0).r);
}

vec4 tintOf(int value, int field) { return texelFetch(fieldTints, ivec3(value & 255, value >> 8, field), 0); }

// `shade` keeps the relief in view under a strong tint.
vec3 withNumbers(vec3 srgb, Spot spot, int field, float shade) {
  vec4 tint = tintOf(valueAt(spot.cell, field), field);
  return mix(srgb, tint.rgb * shade, tint.a);
}

// Each region has a line of its colour just inside its border, and a glow that fades inward.
vec3 withRegions(vec3 srgb, Spot spot, int field, float shade) {
  int own = valueAt(spot.cell, field);
  vec4 tint = tintOf(own, field);
  vec2 far = vec2(valueAt(spot.beyond[0], field) == own, valueAt(spot.beyond[1], field) == own) * 100.0;
  float differs = min(fwidth(float(own)), 1.0);
#ifdef FOG
  // The players do not know where a region ends in the fog, so it has no border there.
  far += vec2(bitsAt(fog, spot.beyond[0]).g, bitsAt(fog, spot.beyond[1]).g) * 100.0;
  differs *= 1.0 - min(fwidth(bitsAt(fog, spot.cell).g), 1.0);
#endif
  vec2 toBorders = spot.toEdges + far;
  vec2 core = clamp(max(0.15 * spot.pixels, 2.0 * lineWidth) + 0.5 - toBorders * spot.pixels, 0.0, 1.0);
  vec2 seam = clamp(0.5 * lineWidth + 0.5 - toBorders * spot.pixels, 0.0, 1.0);
  float glow = clamp(1.0 - min(toBorders.x, toBorders.y) / 0.5, 0.0, 1.0);
  // Where cells are smaller than the line, the border is wherever neighbouring pixels differ.
  float small = clamp(2.0 - 0.5 * spot.cellPixels, 0.0, 1.0);
  float line = mix(max(core.x, core.y), differs, small);
  float inside = own == 0 ? 0.0 : 1.0;
  srgb = mix(srgb, tint.rgb * shade, inside * (tint.a * (1.0 + small) + 0.42 * glow * glow));
  srgb = mix(srgb, tint.rgb * (0.6 + 0.4 * shade), inside * line);
  return srgb * (1.0 - 0.5 * inside * max(seam.x, seam.y) * clamp(spot.cellPixels / 12.0 - 1.0, 0.0, 1.0));
}

#define NUMBERS(field) srgb = withNumbers(srgb, spot, field, shade);
#define REGIONS(field) srgb = withRegions(srgb, spot, field, shade);
#endif

#ifdef FOG
vec3 withFog(vec3 srgb, Spot spot) {
  vec2 own = bitsAt(fog, spot.cell).rg;
  vec2 place = plan + anchorPlace;
  float fine = clamp((spot.cellPixels - 2.0) / 6.0, 0.0, 1.0);
  float cloud = wave(place.x * 0.043 + 0.3 * wave(place.y * 0.057)) * wave(place.y * 0.049 + 0.25 * wave(place.x * 0.071));
  // A veil is hatched, so that it does not pass for a shadow.
  float hatch = wave((place.x + place.y) * 1.6) * clamp((spot.cellPixels - 12.0) / 20.0, 0.0, 1.0);
  return mix(srgb, fogColour.rgb * (1.0 + 0.1 * cloud * fine), own.r * fogColour.a * (1.0 + 0.16 * hatch) + own.g);
}
#endif

#ifdef UNDERLAY
uniform sampler2D underlay;
uniform vec4 underlayAxes;    // of the picture, for a step east and a step south
uniform vec3 underlayAnchor;  // the anchor's place in it; its opacity

vec3 withUnderlay(vec3 srgb, float shade) {
  vec2 place = underlayAnchor.xy + mat2(underlayAxes) * plan;
  vec4 texel = texture(underlay, place);
  vec2 inside = step(abs(place - 0.5), vec2(0.5));
  return mix(srgb, texel.rgb * (0.4 + 0.6 * shade), texel.a * underlayAnchor.z * inside.x * inside.y);
}
#endif

#ifdef MARKS
vec3 withMarks(vec3 srgb, Spot spot, float toEdge) {
  vec4 own = bitsAt(marks, spot.cell);
  vec4 border = abs(own - bitsAt(marks, spot.beyond[0]));
  float core = clamp(1.1 * lineWidth + 0.5 - toEdge, 0.0, 1.0);
  float rim = clamp(2.1 * lineWidth + 0.5 - toEdge, 0.0, 1.0);
  // Where cells are too small for an outline, the tint has to do its work.
  float tint = 1.0 + clamp(2.0 - spot.cellPixels * 0.4, 0.0, 1.0);
#ifdef MEASURE
  const vec3 kReached = vec3(0.62, 0.95, 1.0);
  const vec3 kBlocked = vec3(0.9, 0.16, 0.2);
  srgb = mix(srgb, kReached, own.b * 0.36 * tint);
  srgb = mix(srgb, kBlocked, own.a * 0.45 * tint);
  srgb = mix(srgb, vec3(0.05), max(border.b, border.a) * rim * 0.45);
  srgb = mix(srgb, kReached, border.b * core);
  srgb = mix(srgb, kBlocked, border.a * core);
#endif
#ifdef SELECTION
  // Light and dark together, so that it shows on any colour: stripes inside, and a dashed border.
  float stripe = clamp(1.5 * wave((gl_FragCoord.x + gl_FragCoord.y) / (12.0 * lineWidth)), -1.0, 1.0) * 0.5 + 0.5;
  srgb = mix(srgb, mix(vec3(0.02, 0.12, 0.45), vec3(0.75, 0.9, 1.0), stripe), own.g * 0.22 * tint);
  srgb = mix(srgb, vec3(stripe), border.g * rim);
#endif
  srgb = mix(srgb, cursorTint.rgb, own.r * min(cursorTint.a * tint, 0.7));
  srgb = mix(srgb, vec3(0.05), border.r * rim * 0.45);
  return mix(srgb, vec3(1.0), border.r * core);
}
#endif

// `srgb` has been multiplied by `shade`.
vec3 withOverlays(vec3 srgb, float shade) {
  Spot spot = spotOf(flatHexes ? plan.yx : plan);
  float toEdge = spot.toEdges.x * spot.pixels.x;
#ifdef UNDERLAY
  srgb = withUnderlay(srgb, shade);
#endif
#ifdef FIELDS
  FIELDS
#endif
#ifdef FOG
  srgb = withFog(srgb, spot);
#endif
  float grid = clamp(0.5 * lineWidth + 0.5 - toEdge, 0.0, 1.0) * clamp((spot.cellPixels - 5.0) / 12.0, 0.0, 1.0);
  srgb = mix(srgb, srgb * 0.45, grid * gridStrength);
#ifdef MARKS
  srgb = withMarks(srgb, spot, toEdge);
#endif
  return srgb;
}

// Lights a colour, and lays all that is to be shown over it.
vec3 finished(vec3 srgb, vec3 light) {
  vec3 shade = sqrt(light);
#ifdef OVERLAYS
  return hazed(withOverlays(srgb * shade, min(shade.g, 1.0)));
#else
  return hazed(srgb * shade);
#endif
}
