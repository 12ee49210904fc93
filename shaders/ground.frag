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
uniform vec3 repeats[68];  // for each layer: where the anchor lies in it, and how often it repeats in a radius
#endif

// It fades out toward the border between two materials.
vec4 grainOfMaterial() {
  float layer = dot(step(0.5, lowBits), vec4(1.0, 2.0, 4.0, 8.0));
  vec4 sure = abs(lowBits - 0.5);
#ifdef MANY_LAYERS
  layer += dot(step(0.5, highBits), vec3(16.0, 32.0, 64.0));
  sure.xyz = min(sure.xyz, abs(highBits - 0.5));
#endif
  float strength = min(5.0 * min(min(sure.x, sure.y), min(sure.z, sure.w)), far.y);
#ifdef SIZED
  vec3 repeat = repeats[min(int(layer), 67)];
  vec2 slope = vec2(repeat.z);
  vec4 texel = textureGrad(grains, vec3(plan * repeat.z + repeat.xy, layer), dFdx(plan) * slope, dFdy(plan) * slope);
  return (texel * vec4(2.0, 2.0, 2.0, 1.0) - vec4(1.004, 1.004, 1.004, 0.0)) * strength;
#else
  return grainAt(pattern * 0.25, layer) * strength;
#endif
}
#endif

// Coarse meshes slope gently where the real ground has treads and risers. Mixing in the light on a riser, by the
// share of the picture that risers would take, makes them look like the detail that they stand for. `relief` steepens
// the furthest ones, whose slopes have been averaged away.
vec3 lightOnCoarse(vec3 normal, float sunlit, vec3 toEye) {
  const float kRiserSlope = 1.9;
  vec2 downhill = normal.xz / max(normal.y, 0.01);
  float slope = length(downhill) + 1e-6;
  vec3 riser = vec3(downhill.x, 0.0, downhill.y) * (kRiserSlope / slope) + vec3(0.0, 1.0, 0.0);
  float seen = max(dot(riser, toEye), 0.0) / max(dot(vec3(downhill.x, 1.0, downhill.y), toEye), 0.02);
  float share = min(slope / kRiserSlope * seen, 1.0);
  vec3 steepened = normalize(vec3(downhill.x * relief, 1.0, downhill.y * relief));
  return mix(lightOnGround(steepened, sunlit), lightOnGround(normalize(riser), sunlit), 0.8 * share);
}

void main() {
  vec3 normal = seam ? vec3(0.0, 1.0, 0.0) : faceNormal(fromEye);
  vec3 srgb = paint.rgb;
  float sunlit = sunlight();
  float open = 1.0;
  float glow = 0.0;
#ifdef GRAIN
  vec4 grain = grainOfMaterial();
  srgb = mix(srgb, bankColour, smoothstep(0.0, 0.05, far.z + 0.3 * grain.g) * step(0.001, far.z) * (0.9 - far.z)) + grain.rgb;
  glow = grain.a;
#endif
#ifdef SHADES
  vec3 land = textureLod(shades, inShades.xy, 0.0).rgb;
  // What lies under the mean of the ground around it is in a crease, and what lies above is on an edge.
  float sunk = (land.r - inShades.z) * shadeLevels.y * scale.y;
#ifdef PLAN
  sunk = 0.0;
#endif
  open = 1.0 - clamp(sunk * 1.15, -0.14, 0.5) - (0.42 * land.g + 0.2 * land.b) * (1.0 - far.x);
#ifdef CANOPY
  // The shares of `withScenery`.
  srgb = mix(mix(srgb, woodsColour, 0.84 * land.g * far.x), housesColour, 0.66 * land.b * far.x);
  srgb += grainAt(pattern / 12.0, kCanopyLayer).rgb * (land.g * far.x);
  sunlit = max(sunlit, min(4.0 * (land.g + land.b), 1.0) * far.x);
#endif
#endif
#ifdef COARSE
  srgb += grainAt(pattern / 12.0, kCanopyLayer).rgb * min((1.0 - paint.a) * 4.25, 1.0);
  vec3 light = lightOnCoarse(normal, sunlit, normalize(-fromEye));
#else
  vec3 light = lightOnGround(normal, sunlit) * mix(vec3(max(open, 0.3)), vec3(1.0), vec3(0.0, 0.08, 0.3));
#endif
  pixel = vec4(finished(srgb, max(light, glow)), 1.0);
}
