// Places one copy of a model, as formOf() does, and lights it.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;  // it glows where the fourth channel is 0
layout(location = 2) in vec3 normal;
layout(location = 3) in vec2 inTexture;
layout(location = 4) in vec3 place;  // in radii from the eye
layout(location = 5) in vec4 form;   // axis, depth, height
layout(location = 6) in vec4 tint;   // and 1 if it stands on the ground, or a half for spray

uniform bool twoSided;
uniform sampler2DShadow shadowMap;

centroid out vec3 inShade;
centroid out vec3 inSun;
out vec2 texturePlace;

void main() {
  const vec3 kLamp = vec3(1.0, 0.8, 0.42);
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
  // The ground hides half of the sky from a thing's foot.
  float open = 1.0 - tint.a * 0.4 * (1.0 - facing.y) * clamp(1.0 - 5.0 * position.y * form.w, 0.0, 1.0);
#endif
  vec3 srgb = colour.rgb * tint.rgb;
  vec3 sky = skyOn(facing) * 1.12 + (abs(tint.a - 0.5) < 0.1 ? 0.5 * direct : vec3(0.0));
  float glow = night * (1.0 - colour.a);
  inShade = mix(srgb * sqrt(sky * open), kLamp, glow);
  inSun = mix(srgb * sqrt((sky + 0.9 * sunOn(facing)) * open), kLamp, glow);
  light(point + facing * (0.02 + shadowTexel), 0.07 + 2.0 * shadowTexel);
#if SHADOW_SAMPLES == 1 && !defined(PLAIN)
  // At the vertices it costs far less, and comes out soft. Direct3D has no textureLod for a shadow sampler here.
  inSun = mix(inShade, inSun, max(texture(shadowMap, inShadowMap.xyz), clamp(inShadowMap.w, 0.0, 1.0)));
#endif
#endif
}
