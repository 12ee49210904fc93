// Sun, sky, shadows and haze, in linear colour. Positions are in radii from the eye.

uniform vec3 sun;
uniform vec3 backward;  // toward the viewer
uniform sampler2DShadow shadowMap;
uniform mat4 eyeToShadow;
uniform float shadowTexel;  // in radii
uniform vec4 haze;          // sRGB, and the distance at which it starts

// Both curves are within one 8-bit step of sRGB from a tenth of full brightness up, and cost no pow().
vec3 toLinear(vec3 c) { return c * (c * (c * 0.3041 + 0.6976) - 0.0027) + 0.0032; }
vec3 toSrgb(vec3 c) {
  vec3 root = sqrt(c);
  return max(0.8056 * root + 0.3227 * sqrt(root) - 0.0462 * c - 0.0825, 0.0);
}

float sunlight(vec3 point, vec3 normal) {
  vec3 place = (eyeToShadow * vec4(point + normal * shadowTexel, 1.0)).xyz;
#ifdef SOFT_SHADOWS
  vec3 step = vec3(0.7, -0.7, 0.0) / float(textureSize(shadowMap, 0).x);
  float lit = 0.25 * (textureLod(shadowMap, place + step.xxz, 0.0) + textureLod(shadowMap, place + step.xyz, 0.0) +
                      textureLod(shadowMap, place + step.yxz, 0.0) + textureLod(shadowMap, place + step.yyz, 0.0));
#else
  float lit = textureLod(shadowMap, place, 0.0);
#endif
  // Shadows fade out toward the edge of the map that holds them.
  vec2 fromMiddle = abs(place.xy - 0.5);
  return mix(lit, 1.0, clamp((max(fromMiddle.x, fromMiddle.y) - 0.45) * 20.0, 0.0, 1.0));
}

// Level ground in the sun shows its own colour. Steep faces are darker than it whichever way they face, so every
// terrace can be read from every side.
vec3 lightOn(vec3 normal, float sunlit) {
  const vec3 kSun = vec3(1.10, 0.94, 0.70);
  const vec3 kSky = vec3(0.36, 0.45, 0.60);
  const vec3 kBounce = vec3(0.13, 0.14, 0.19);
  float level = normal.y * normal.y;
  float direct = max(dot(normal, sun), 0.0) * (0.32 + 0.68 * level * level) * sunlit;
  return kSun * direct + mix(kBounce, kSky, 0.2 + 0.8 * level) + 0.12 * max(dot(normal, backward), 0.0) * (1.0 - level);
}

// Coarse meshes slope gently where the real ground has treads and risers. Mixing in the light on a riser, by the
// share of the picture that risers would take, makes them look like the detail that they stand for. `relief` steepens
// the furthest ones, whose slopes have been averaged away.
vec3 lightOnCoarse(vec3 normal, float sunlit, vec3 toEye, float relief) {
  const float kRiserSlope = 1.9;
  vec2 downhill = normal.xz / max(normal.y, 0.01);
  float slope = length(downhill) + 1e-6;
  vec3 riser = vec3(downhill.x, 0.0, downhill.y) * (kRiserSlope / slope) + vec3(0.0, 1.0, 0.0);
  float seen = max(dot(riser, toEye), 0.0) / max(dot(vec3(downhill.x, 1.0, downhill.y), toEye), 0.02);
  float share = min(slope / kRiserSlope * seen, 1.0);
  vec3 steepened = normalize(vec3(downhill.x * relief, 1.0, downhill.y * relief));
  return mix(lightOn(steepened, sunlit), lightOn(normalize(riser), sunlit), 0.8 * share);
}

vec3 shaded(vec3 srgb, vec3 light) { return toSrgb(min(toLinear(srgb) * light, 1.0)); }

vec3 hazed(vec3 srgb, vec3 point) {
  float beyond = max(length(point) / haze.w - 1.0, 0.0);
  return mix(srgb, haze.rgb, 0.7 * beyond / (beyond + 12.0));
}

// Meshes carry no normals: every triangle is flat.
vec3 faceNormal(vec3 point) { return normalize(cross(dFdx(point), dFdy(point))); }
