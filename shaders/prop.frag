centroid in vec3 inShade;
centroid in vec3 inSun;
in vec2 texturePlace;

uniform sampler2D picture;
uniform float cutoff;

void main() {
#ifdef BLOT
  // The dark patch that a thing stands in.
  float near = max(1.0 - dot(texturePlace, texturePlace), 0.0);
  pixel = vec4(0.01, 0.03, 0.07, 0.5 * near * near);
#else
  vec4 texel = vec4(1.0);
#ifdef TEXTURED
  texel = texture(picture, texturePlace);
#endif
#ifdef CUT_OUT
  if (texel.a < cutoff) discard;
#endif
#if !defined(SHADOW) && SHADOW_SAMPLES == 1
  pixel = vec4(hazed(inSun * texel.rgb), 1.0);
#elif !defined(SHADOW)
  pixel = vec4(hazed(mix(inShade, inSun, sunlight()) * texel.rgb), 1.0);
#endif
#endif
}
