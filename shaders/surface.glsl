// For the fragment shaders of all that is lit.
in vec4 inShadowMap;
in float haziness;
out vec4 pixel;

uniform sampler2DShadow shadowMap;
uniform vec2 penumbra;  // in that map

float sunlightWithin(vec2 reach, int samples) {
  // A spiral, turned differently for neighbouring pixels.
  const mat2 kGoldenTurn = mat2(-0.7374, 0.6755, -0.6755, -0.7374);
  vec2 way = mod(floor(gl_FragCoord.xy), 2.0) * 1.414 - 0.707;
  float lit = 0.0;
  for (int i = 0; i < samples; ++i) {
    way = kGoldenTurn * way;
    lit += textureLod(shadowMap, inShadowMap.xyz + vec3(way * reach * sqrt((float(i) + 0.5) / float(samples)), 0.0), 0.0);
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

// The patterns of `grain.h`. GrainTextures has the same first layers.
uniform sampler2DArray grains;
const float kCliffLayer = 0.0;
const float kCanopyLayer = 1.0;
const float kWaterLayer = 2.0;
const float kRoadLayer = 3.0;

// What to add to a colour, and how much that glows.
vec4 grainAt(vec2 place, float layer) {
#ifdef PLAIN
  return vec4(0.0);
#else
  return texture(grains, vec3(place, layer)) * vec4(2.0, 2.0, 2.0, 1.0) - vec4(1.004, 1.004, 1.004, 0.0);
#endif
}
