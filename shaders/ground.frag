// This shader colours and lights the tops and slopes of the land.
in vec3 fromEye;
centroid in vec4 paint;
in vec3 far;

uniform bool seam;
uniform float relief;
uniform vec3 woodsColour;
uniform vec3 housesColour;
uniform vec3 bankColour;

#ifdef SHADES
in vec3 inShades;
uniform sampler2D shades;
uniform vec2 shadeLevels;
uniform vec3 scale;
#endif

#ifdef GRAIN
in vec4 lowBits;
#ifdef MANY_LAYERS
in vec3 highBits;
#endif
#ifdef SIZED
const int kLastLayer = 67;
// For each grain layer, xy is the anchor's UV, and z is how often the layer repeats in a hex radius.
uniform vec3 repeats[kLastLayer + 1];
#endif

// A material's grain fades out toward its border with another material.
vec4 grainOfMaterial() {
  const float kBorderSharpness = 5.0;
  const vec4 kLowBitValues = vec4(1.0, 2.0, 4.0, 8.0);
  float layer = dot(step(0.5, lowBits), kLowBitValues);
  vec4 sure = abs(lowBits - 0.5);
#ifdef MANY_LAYERS
  const vec3 kHighBitValues = vec3(16.0, 32.0, 64.0);
  layer += dot(step(0.5, highBits), kHighBitValues);
  sure.xyz = min(sure.xyz, abs(highBits - 0.5));
#endif
  float strength = min(kBorderSharpness * min(min(sure.x, sure.y), min(sure.z, sure.w)), far.y);
#ifdef SIZED
  vec3 repeat = repeats[min(int(layer), kLastLayer)];
  vec2 slope = vec2(repeat.z);
  vec4 texel = textureGrad(grains, vec3(plan * repeat.z + repeat.xy, layer), dFdx(plan) * slope, dFdy(plan) * slope);
  return decodedGrain(texel) * strength;
#else
  return grainAt(pattern * kGrainPerRadius, layer) * strength;
#endif
}
#endif

// Coarse meshes slope gently where the real ground has treads and risers. Mixing in the light on a riser, by the
// share of the picture that risers would take, makes them look like the detail that they stand for. `relief` steepens
// the furthest ones, whose slopes have been averaged away.
vec3 lightOnCoarse(vec3 normal, float sunlit, vec3 toEye) {
  const float kRiserSlope = 1.9;
  const float kRiserStrength = 0.8;
  const float kLeastUp = 0.01, kLeastFacing = 0.02;  // These floors keep steep and edge-on faces from dividing by 0.
  vec2 downhill = normal.xz / max(normal.y, kLeastUp);
  float slope = length(downhill) + kTiny;
  vec3 riser = vec3(downhill.x, 0.0, downhill.y) * (kRiserSlope / slope) + vec3(0.0, 1.0, 0.0);
  float seen = max(dot(riser, toEye), 0.0) / max(dot(vec3(downhill.x, 1.0, downhill.y), toEye), kLeastFacing);
  float share = min(slope / kRiserSlope * seen, 1.0);
  vec3 steepened = normalize(vec3(downhill.x * relief, 1.0, downhill.y * relief));
  return mix(lightOnGround(steepened, sunlit), lightOnGround(normalize(riser), sunlit), kRiserStrength * share);
}

void main() {
  const float kCanopyPeriod = 12.0;  // The pattern of distant tree tops repeats after this many hex radii.
  vec3 normal = seam ? vec3(0.0, 1.0, 0.0) : faceNormal(fromEye);
  vec3 srgb = paint.rgb;
  float sunlit = sunlight();
  float open = 1.0;
  float glow = 0.0;
#ifdef GRAIN
  vec4 grain = grainOfMaterial();
  // A river's bank takes the shore's colour from a ragged upper edge, and loses it again toward the bed.
  const float kBankEdge = 0.05, kBankRaggedness = 0.3, kBankStart = 0.001, kBankStrength = 0.9;
  float bank = smoothstep(0.0, kBankEdge, far.z + kBankRaggedness * grain.g) * step(kBankStart, far.z);
  srgb = mix(srgb, bankColour, bank * (kBankStrength - far.z)) + grain.rgb;
  glow = grain.a;
#endif
#ifdef SHADES
  vec3 land = textureLod(shades, inShades.xy, 0.0).rgb;
  // Ground below the mean height around it lies in a crease, and ground above that height lies on an edge.
  float sunk = (land.r - inShades.z) * shadeLevels.y * scale.y;
#ifdef PLAN
  sunk = 0.0;
#endif
  // The ambient occlusion of exported meshes, in `exchange/models/surfaces.cpp`, uses the same numbers.
  const float kOcclusionPerRadius = 1.15, kBrightestEdge = 0.14, kDarkestCrease = 0.5;
  const float kOcclusionInWoods = 0.42, kOcclusionInTowns = 0.2;
  open = 1.0 - clamp(sunk * kOcclusionPerRadius, -kBrightestEdge, kDarkestCrease) -
         (kOcclusionInWoods * land.g + kOcclusionInTowns * land.b) * (1.0 - far.x);
#ifdef CANOPY
  // Where props have faded, their colours cover these shares of the ground, as they do in `mesh/lod/coarse.cpp`.
  const float kWoodsCover = 0.84, kHousesCover = 0.66;
  const float kCanopyCatchesSun = 4.0;  // Even thin woods and towns rise out of the shadows on the ground.
  srgb = mix(mix(srgb, woodsColour, kWoodsCover * land.g * far.x), housesColour, kHousesCover * land.b * far.x);
  srgb += grainAt(pattern / kCanopyPeriod, kCanopyLayer).rgb * (land.g * far.x);
  sunlit = max(sunlit, min(kCanopyCatchesSun * (land.g + land.b), 1.0) * far.x);
#endif
#endif
#ifdef COARSE
  const float kWoodsPerAlpha = 4.25;  // A coarse vertex's alpha falls by 60 of 255 where the woods are densest.
  srgb += grainAt(pattern / kCanopyPeriod, kCanopyLayer).rgb * min((1.0 - paint.a) * kWoodsPerAlpha, 1.0);
  vec3 light = lightOnCoarse(normal, sunlit, normalize(-fromEye));
#else
  const float kLeastOpen = 0.3;
  const vec3 kUnoccluded = vec3(0.0, 0.08, 0.3);  // Some green and blue light always gets in, so creases look cool.
  vec3 light = lightOnGround(normal, sunlit) * mix(vec3(max(open, kLeastOpen)), vec3(1.0), kUnoccluded);
#endif
  pixel = vec4(finished(srgb, max(light, glow)), 1.0);
}
