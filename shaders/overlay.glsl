// This file draws the grid, fields, fog, measures, the selection and the cursor for each pixel, so that they lie
// exactly on the ground. Flat hexes have their axes swapped here: x runs along a line of cells and y across the lines.
in vec2 plan;
in vec2 pattern;

uniform vec3 eye;
uniform bool flatHexes;
uniform int evenStagger;
uniform ivec2 anchorCell;
uniform vec2 anchorPlace;  // The anchor's position in hex radii, which keeps patterns still when the anchor moves.
uniform ivec2 mapSize;
uniform float gridStrength;
uniform float lineWidth;  // The width of a grid line, in pixels.
uniform vec4 cursorTint;
uniform vec4 fogColour;  // The alpha is the opacity of the veil over a hidden cell.
// `marks` and `fog` have one bit for each cell in each channel.
uniform usampler2D marks;  // The channels are the cursor, the selection, reached cells and blocked cells.
uniform int markStride;  // The texels from one band of rows to the next.
uniform ivec2 fieldPages;  // The number of pages across the map, and the number in one field.
uniform usampler2D fog;  // The channels are the game master's hidden cells, and the players' fog.
uniform usampler2DArray fieldValues;
uniform sampler2DArray fieldTints;

const float kInner = 0.8660254;  // The distance from a cell's centre to its side, in hex radii.
const float kLinePitch = 1.5;  // The distance between two lines of cells, in hex radii.
// A band of a bit texture has 1024 rows, and a page of a field has 1024 x 1024 cells.
const int kPageShift = 10, kPageMask = 1023;

// The cell that a pixel lies in, and how far the pixel is from its edges.
struct CellHit {
  ivec2 cell;
  ivec2 beyond[2];  // The neighbours beyond the nearest edge and the next nearest.
  vec2 toEdges;  // The distances to those two edges, in hex radii.
  vec2 pixels;  // The pixels in a hex radius, across each of the two edges.
  float cellPixels;
};

float shiftOf(float line) { return float((int(line) & 1) ^ evenStagger); }

vec2 centreNear(float x, float line) {
  float shift = shiftOf(line);
  return vec2((2.0 * floor((x / kInner - shift) * 0.5 + 0.5) + shift) * kInner, line * kLinePitch);
}

ivec2 cellAt(vec2 centre) {
  const float kRoundingSlack = 0.25;  // A centre lies on a whole step or on a half step.
  ivec2 steps = ivec2(floor(centre / vec2(2.0 * kInner, kLinePitch) + kRoundingSlack));
  ivec2 cell = anchorCell + (flatHexes ? steps.yx : steps);
#ifdef WRAP
  cell.x -= mapSize.x * int(floor((float(cell.x) + 0.5) / float(mapSize.x)));
#endif
  return cell;
}

CellHit spotOf(vec2 point) {
  float line = floor(point.y / kLinePitch);
  vec2 a = centreNear(point.x, line);
  vec2 b = centreNear(point.x, line + 1.0);
  vec2 centre = dot(point - a, point - a) < dot(point - b, point - b) ? a : b;
  vec2 inside = abs(point - centre);
  bool beside = inside.x * 0.5 > inside.y * kInner;
  vec2 signs = step(centre, point) * 2.0 - 1.0;
  vec2 first = (beside ? vec2(1.0, 0.0) : vec2(0.5, kInner)) * signs;
  bool nearerTheSide = inside.x * kLinePitch > inside.y * kInner;
  vec2 second = (beside ? vec2(0.5, kInner) : nearerTheSide ? vec2(1.0, 0.0) : vec2(-0.5, kInner)) * signs;
  vec2 dx = dFdx(point);
  vec2 dy = dFdy(point);

  CellHit spot;
  spot.cell = cellAt(centre);
  spot.beyond[0] = cellAt(centre + first * (2.0 * kInner));
  spot.beyond[1] = cellAt(centre + second * (2.0 * kInner));
  spot.toEdges = kInner - vec2(dot(point - centre, first), dot(point - centre, second));
  spot.pixels = 1.0 / (vec2(length(vec2(dot(dx, first), dot(dy, first))),
                            length(vec2(dot(dx, second), dot(dy, second)))) + kTiny);
  spot.cellPixels = 2.0 * kInner * inversesqrt(max(dot(dx, dx), dot(dy, dy)) + kTiny * kTiny) / lineWidth;
  return spot;
}

vec4 bitsAt(usampler2D bits, ivec2 cell) {
  // The texture has an empty border, so no cell that can be asked for lies outside it.
  const int kBorderRows = 16, kBorderTexels = 1;
  const int kTexelShift = 4, kTexelMask = 15;  // A texel holds 16 cells.
  int row = cell.y + kBorderRows;
  ivec2 texel = ivec2((cell.x >> kTexelShift) + kBorderTexels + (row >> kPageShift) * markStride, row & kPageMask);
  return vec4((texelFetch(bits, texel, 0) >> uint(cell.x & kTexelMask)) & 1u);
}

#ifdef FIELDS
int valueAt(ivec2 cell, int field) {
  // Each page of a field is one layer of the texture.
  cell = clamp(cell, ivec2(0), mapSize - 1);
  int page = field * fieldPages.y + (cell.y >> kPageShift) * fieldPages.x + (cell.x >> kPageShift);
  return int(texelFetch(fieldValues, ivec3(cell & kPageMask, page), 0).r);
}

vec4 tintOf(int value, int field) {
  const int kRowShift = 8, kRowMask = 255;  // A row of the texture holds the tints of 256 values.
  return texelFetch(fieldTints, ivec3(value & kRowMask, value >> kRowShift, field), 0);
}

// `shade` keeps the relief in view under a strong tint.
vec3 withNumbers(vec3 srgb, CellHit spot, int field, float shade) {
  vec4 tint = tintOf(valueAt(spot.cell, field), field);
  return mix(srgb, tint.rgb * shade, tint.a);
}

// Each region has a line of its colour just inside its border, and a glow that fades inward.
vec3 withRegions(vec3 srgb, CellHit spot, int field, float shade) {
  const float kNoBorder = 100.0;  // An edge that is no border counts as this many hex radii away.
  const float kLineRadii = 0.15, kLeastLineWidths = 2.0, kGlowRadii = 0.5, kGlowStrength = 0.42;
  const float kLineInShade = 0.6, kMoreLineInLight = 0.4;
  const float kSmallCellPixels = 2.0, kSmallnessLostPerPixel = 0.5;
  const float kSeamDarkness = 0.5, kSeamFromPixels = 12.0;  // A dark seam parts two regions once cells are this wide.
  int own = valueAt(spot.cell, field);
  vec4 tint = tintOf(own, field);
  vec2 far = vec2(valueAt(spot.beyond[0], field) == own, valueAt(spot.beyond[1], field) == own) * kNoBorder;
  float differs = min(fwidth(float(own)), 1.0);
#ifdef FOG
  // The players do not know where a region ends in the fog, so it has no border there.
  far += vec2(bitsAt(fog, spot.beyond[0]).g, bitsAt(fog, spot.beyond[1]).g) * kNoBorder;
  differs *= 1.0 - min(fwidth(bitsAt(fog, spot.cell).g), 1.0);
#endif
  vec2 toBorders = spot.toEdges + far;
  vec2 core = clamp(max(kLineRadii * spot.pixels, kLeastLineWidths * lineWidth) + 0.5 - toBorders * spot.pixels,
                    0.0, 1.0);
  vec2 seam = clamp(0.5 * lineWidth + 0.5 - toBorders * spot.pixels, 0.0, 1.0);
  float glow = clamp(1.0 - min(toBorders.x, toBorders.y) / kGlowRadii, 0.0, 1.0);
  // Where cells are smaller than the line, the border is wherever neighbouring pixels differ.
  float small = clamp(kSmallCellPixels - kSmallnessLostPerPixel * spot.cellPixels, 0.0, 1.0);
  float line = mix(max(core.x, core.y), differs, small);
  float inside = own == 0 ? 0.0 : 1.0;
  srgb = mix(srgb, tint.rgb * shade, inside * (tint.a * (1.0 + small) + kGlowStrength * glow * glow));
  srgb = mix(srgb, tint.rgb * (kLineInShade + kMoreLineInLight * shade), inside * line);
  float large = clamp(spot.cellPixels / kSeamFromPixels - 1.0, 0.0, 1.0);
  return srgb * (1.0 - kSeamDarkness * inside * max(seam.x, seam.y) * large);
}

#define NUMBERS(field) srgb = withNumbers(srgb, spot, field, shade);
#define REGIONS(field) srgb = withRegions(srgb, spot, field, shade);
#endif

#ifdef FOG
vec3 withFog(vec3 srgb, CellHit spot) {
  // Clouds and hatching fade in as cells grow on the screen.
  const float kCloudsFromPixels = 2.0, kCloudsOverPixels = 6.0, kHatchFromPixels = 12.0, kHatchOverPixels = 20.0;
  // The clouds are four waves whose frequencies, in cycles per hex radius, share no period.
  const vec4 kFrequencies = vec4(0.043, 0.057, 0.049, 0.071);
  const vec2 kCloudWarp = vec2(0.3, 0.25);
  const float kCloudContrast = 0.1, kHatchesPerRadius = 1.6, kHatchContrast = 0.16;
  vec2 own = bitsAt(fog, spot.cell).rg;
  vec2 place = plan + anchorPlace;
  float fine = clamp((spot.cellPixels - kCloudsFromPixels) / kCloudsOverPixels, 0.0, 1.0);
  float cloud = wave(place.x * kFrequencies.x + kCloudWarp.x * wave(place.y * kFrequencies.y)) *
                wave(place.y * kFrequencies.z + kCloudWarp.y * wave(place.x * kFrequencies.w));
  // A veil is hatched, so that it does not pass for a shadow.
  float hatch = wave((place.x + place.y) * kHatchesPerRadius) *
                clamp((spot.cellPixels - kHatchFromPixels) / kHatchOverPixels, 0.0, 1.0);
  return mix(srgb, fogColour.rgb * (1.0 + kCloudContrast * cloud * fine),
             own.r * fogColour.a * (1.0 + kHatchContrast * hatch) + own.g);
}
#endif

#ifdef UNDERLAY
uniform sampler2D underlay;
uniform vec4 underlayAxes;  // The steps in the traced picture's UVs for one hex radius east and one south.
uniform vec3 underlayAnchor;  // xy is the anchor's UV in the traced picture, and z is the picture's opacity.

vec3 withUnderlay(vec3 srgb, float shade) {
  const float kPictureInShade = 0.4, kMorePictureInLight = 0.6;
  vec2 place = underlayAnchor.xy + mat2(underlayAxes) * plan;
  vec4 texel = texture(underlay, place);
  vec2 inside = step(abs(place - 0.5), vec2(0.5));
  return mix(srgb, texel.rgb * (kPictureInShade + kMorePictureInLight * shade),
             texel.a * underlayAnchor.z * inside.x * inside.y);
}
#endif

#ifdef MARKS
vec3 withMarks(vec3 srgb, CellHit spot, float toEdge) {
  // An outline is a bright core with a dark rim. Their widths are in grid lines.
  const float kCoreWidth = 1.1, kRimWidth = 2.1, kRimOpacity = 0.45;
  const vec3 kRimColour = vec3(0.05);
  const float kTintBoost = 2.0, kBoostLostPerPixel = 0.4, kStrongestCursor = 0.7;
  vec4 own = bitsAt(marks, spot.cell);
  vec4 border = abs(own - bitsAt(marks, spot.beyond[0]));
  float core = clamp(kCoreWidth * lineWidth + 0.5 - toEdge, 0.0, 1.0);
  float rim = clamp(kRimWidth * lineWidth + 0.5 - toEdge, 0.0, 1.0);
  // Where cells are too small for an outline, a stronger tint takes its place.
  float tint = 1.0 + clamp(kTintBoost - spot.cellPixels * kBoostLostPerPixel, 0.0, 1.0);
#ifdef MEASURE
  const vec3 kReached = vec3(0.62, 0.95, 1.0);
  const vec3 kBlocked = vec3(0.9, 0.16, 0.2);
  const float kReachedOpacity = 0.36, kBlockedOpacity = 0.45;
  srgb = mix(srgb, kReached, own.b * kReachedOpacity * tint);
  srgb = mix(srgb, kBlocked, own.a * kBlockedOpacity * tint);
  srgb = mix(srgb, kRimColour, max(border.b, border.a) * rim * kRimOpacity);
  srgb = mix(srgb, kReached, border.b * core);
  srgb = mix(srgb, kBlocked, border.a * core);
#endif
#ifdef SELECTION
  // The selection has light and dark stripes and a dashed border, so that it shows on any colour.
  const vec3 kDarkStripe = vec3(0.02, 0.12, 0.45), kLightStripe = vec3(0.75, 0.9, 1.0);
  const float kStripePeriod = 12.0, kStripeSharpness = 1.5, kStripeOpacity = 0.22;
  float phase = (gl_FragCoord.x + gl_FragCoord.y) / (kStripePeriod * lineWidth);
  float stripe = clamp(kStripeSharpness * wave(phase), -1.0, 1.0) * 0.5 + 0.5;
  srgb = mix(srgb, mix(kDarkStripe, kLightStripe, stripe), own.g * kStripeOpacity * tint);
  srgb = mix(srgb, vec3(stripe), border.g * rim);
#endif
  srgb = mix(srgb, cursorTint.rgb, own.r * min(cursorTint.a * tint, kStrongestCursor));
  srgb = mix(srgb, kRimColour, border.r * rim * kRimOpacity);
  return mix(srgb, vec3(1.0), border.r * core);
}
#endif

// Draws all the overlays over a lit colour. `srgb` has already been multiplied by `shade`.
vec3 withOverlays(vec3 srgb, float shade) {
  CellHit spot = spotOf(flatHexes ? plan.yx : plan);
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
  const float kGridFromPixels = 5.0, kGridOverPixels = 12.0, kGridBrightness = 0.45;
  float grid = clamp(0.5 * lineWidth + 0.5 - toEdge, 0.0, 1.0) *
               clamp((spot.cellPixels - kGridFromPixels) / kGridOverPixels, 0.0, 1.0);
  srgb = mix(srgb, srgb * kGridBrightness, grid * gridStrength);
#ifdef MARKS
  srgb = withMarks(srgb, spot, toEdge);
#endif
  return srgb;
}

// Returns a surface's final colour, with its light, the overlays and the haze.
vec3 finished(vec3 srgb, vec3 light) {
  vec3 shade = sqrt(light);
#ifdef OVERLAYS
  return hazed(withOverlays(srgb * shade, min(shade.g, 1.0)));
#else
  return hazed(srgb * shade);
#endif
}
