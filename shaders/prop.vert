// This shader places one instance of a model, as `formOf` does, and lights it.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;  // The vertex glows at night if its alpha is 0.
layout(location = 2) in vec3 normal;
layout(location = 3) in vec2 inTexture;
layout(location = 4) in vec3 place;  // The instance's position, in hex radii from the eye.
layout(location = 5) in vec4 form;  // xy is where the model's x axis goes, z scales its depth, and w its height.
layout(location = 6) in vec4 tint;  // The alpha is 1 for a model that stands on the ground, and one half for spray.

uniform bool twoSided;
uniform sampler2DShadow shadowMap;

centroid out vec3 inShade;
centroid out vec3 inSun;
out vec2 texturePlace;

void main() {
  float width = length(form.xy);
  vec2 right = form.xy / width;
  vec2 front = vec2(-right.y, right.x);
  vec2 aside = form.xy * position.x + front * (form.z * position.z);
  vec3 point = place + vec3(aside.x, position.y * form.w, aside.y);
  texturePlace = inTexture;
  gl_Position = pulled(point);
#if !defined(SHADOW) && !defined(BLOT)
  vec2 sideways = right * (normal.x / width) + front * (normal.z / form.z);
  vec3 facing = normalize(vec3(sideways.x, normal.y / form.w, sideways.y));
  facing = twoSided && dot(facing, point) > 0.0 ? -facing : facing;
#ifdef PLAIN
  float open = 1.0;
#else
  // The ground hides half of the sky from a model's foot.
  const float kFootOcclusion = 0.4, kOcclusionLostPerRadius = 5.0;
  float nearGround = clamp(1.0 - kOcclusionLostPerRadius * position.y * form.w, 0.0, 1.0);
  float open = 1.0 - tint.a * kFootOcclusion * (1.0 - facing.y) * nearGround;
#endif
  const float kSkyStrength = 1.12, kSunStrength = 0.9, kSunThroughSpray = 0.5, kAlphaSlack = 0.1;
  const float kNormalBias = 0.02, kShadowBias = 0.07, kShadowBiasTexels = 2.0;
  vec3 srgb = colour.rgb * tint.rgb;
  vec3 sky = skyOn(facing) * kSkyStrength + (abs(tint.a - 0.5) < kAlphaSlack ? kSunThroughSpray * direct : vec3(0.0));
  float glow = night * (1.0 - colour.a);
  inShade = mix(srgb * sqrt(sky * open), kLamp, glow);
  inSun = mix(srgb * sqrt((sky + kSunStrength * sunOn(facing)) * open), kLamp, glow);
  light(point + facing * (kNormalBias + shadowTexel), kShadowBias + kShadowBiasTexels * shadowTexel);
#if SHADOW_SAMPLES == 1 && !defined(PLAIN)
  // A shadow lookup for each vertex costs far less than one for each pixel, and comes out soft.
  // Direct3D has no textureLod for a shadow sampler here.
  inSun = mix(inShade, inSun, max(texture(shadowMap, inShadowMap.xyz), clamp(inShadowMap.w, 0.0, 1.0)));
#endif
#endif
}
