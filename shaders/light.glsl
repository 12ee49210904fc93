// Both shader stages get their sun and sky from this file.
// Light is linear, so an sRGB colour is multiplied by its square root.
uniform vec3 sun;  // The direction toward the sun.
uniform vec3 direct;  // The light that level ground gets from the sun.
uniform vec3 ambient;  // The light that level ground gets from the sky.
uniform float night;
uniform vec3 backward;  // The direction toward the viewer.
uniform vec4 haze;  // The haze's sRGB colour, and the distance at which the haze starts.
uniform float shadowTexel;  // The width of a texel of the shadow map, in hex radii.

const float kTiny = 1e-6;  // A divisor gets this much added, so that it is never 0.
const float kByteMax = 255.0;
const vec3 kLamp = vec3(1.0, 0.8, 0.42);  // The colour of a lit window at night.
// Shadows fade out from this far from the middle of the shadow map, and are gone at its edge.
const float kShadowFadeStart = 0.45, kShadowFadeRate = 20.0;

// This wave has a period of 1 and goes from -1 to 1. It is near enough to a sine, at a fraction of the cost.
float wave(float x) { return 4.0 * smoothstep(0.0, 2.0, abs(fract(x) - 0.5) * 2.0) - 1.0; }

vec3 skyOn(vec3 normal) {
  const float kSkyOnWalls = 0.6, kMoreSkyOnTops = 0.4;
  // Upright faces get some of the sun back from the ground, and most on the viewer's side.
  const float kBounce = 0.07, kMoreBounceTowardViewer = 0.13;
  float level = max(normal.y, 0.0);
  return ambient * (kSkyOnWalls + kMoreSkyOnTops * level) +
         direct * (1.0 - level) * (kBounce + kMoreBounceTowardViewer * max(dot(normal, backward), 0.0));
}

vec3 sunOn(vec3 normal) {
  const float kBrightest = 1.45;  // A face toward a low sun gets at most this many times the light of level ground.
  return direct * min(max(dot(normal, sun), 0.0) / sun.y, kBrightest);
}

// Level ground in the sun shows its own colour. Risers are darker whichever way they face, so every terrace
// can be read from every side.
vec3 lightOnGround(vec3 normal, float sunlit) {
  const float kSkyOnRisers = 0.8, kMoreSkyOnTreads = 0.2;
  const float kSunOnRisers = 0.2, kMoreSunOnTreads = 0.8;
#ifdef PLAN
  normal = vec3(0.0, 1.0, 0.0);
#endif
  float level = normal.y * normal.y;
  return skyOn(normal) * (kSkyOnRisers + kMoreSkyOnTreads * level) +
         sunOn(normal) * (sunlit * (kSunOnRisers + kMoreSunOnTreads * level));
}
