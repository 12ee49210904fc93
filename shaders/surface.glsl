// Every fragment shader starts with this file, which has shadows, haze and grain textures.
in vec4 inShadowMap;
in float haziness;
out vec4 pixel;

uniform sampler2DShadow shadowMap;
uniform vec2 penumbra;  // The width of a shadow's soft edge, in the shadow map's coordinates.

float sunlightWithin(vec2 reach, int samples) {
  // The samples lie on a golden-angle spiral, which starts along another diagonal in neighbouring pixels.
  const mat2 kGoldenTurn = mat2(-0.7374, 0.6755, -0.6755, -0.7374);
  const float kRootTwo = 1.414, kHalfRootTwo = 0.707;
  vec2 way = mod(floor(gl_FragCoord.xy), 2.0) * kRootTwo - kHalfRootTwo;
  float lit = 0.0;
  for (int i = 0; i < samples; ++i) {
    way = kGoldenTurn * way;
    vec2 offset = way * reach * sqrt((float(i) + 0.5) / float(samples));
    lit += textureLod(shadowMap, inShadowMap.xyz + vec3(offset, 0.0), 0.0);
  }
  return lit / float(samples);
}

float sunlight() {
#if defined(PLAIN) || defined(PLAN)
  return 1.0;
#elif SHADOW_SAMPLES > 1
  return max(sunlightWithin(penumbra, SHADOW_SAMPLES), min(inShadowMap.w, 1.0));
#else
  return max(textureLod(shadowMap, inShadowMap.xyz, 0.0), min(inShadowMap.w, 1.0));
#endif
}

vec3 hazed(vec3 srgb) {
#ifdef PLAIN
  return srgb;
#else
  return mix(srgb, haze.rgb, haziness);
#endif
}

// Meshes of the ground carry no normals: every triangle is flat.
vec3 faceNormal(vec3 point) { return normalize(cross(dFdx(point), dFdy(point))); }

// This array holds the detail textures of `grain.h`. `GrainTextures` must fill its first four layers in this order.
uniform sampler2DArray grains;
const float kCliffLayer = 0.0;
const float kCanopyLayer = 1.0;
const float kWaterLayer = 2.0;
const float kRoadLayer = 3.0;
const float kGrainPerRadius = 0.25;  // The grain of the ground repeats every four hex radii.

// A grain texel stores the change to a colour, with 128 for no change. Its alpha is how much the grain glows.
vec4 decodedGrain(vec4 texel) {
  const float kNoChange = 1.004;  // This is twice 128 / 255.
  return texel * vec4(2.0, 2.0, 2.0, 1.0) - vec4(kNoChange, kNoChange, kNoChange, 0.0);
}

// Returns what the grain adds to a colour, and how much it glows.
vec4 grainAt(vec2 place, float layer) {
#ifdef PLAIN
  return vec4(0.0);
#else
  return decodedGrain(texture(grains, vec3(place, layer)));
#endif
}
