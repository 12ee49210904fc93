// This shader draws models, such as trees and houses, whose light `prop.vert` has worked out.
centroid in vec3 inShade;
centroid in vec3 inSun;
in vec2 texturePlace;

uniform sampler2D picture;
uniform float cutoff;

void main() {
#ifdef BLOT
  // A blot is the soft, dark patch on the ground under a model.
  const vec3 kBlotColour = vec3(0.01, 0.03, 0.07);
  const float kBlotOpacity = 0.5;
  float near = max(1.0 - dot(texturePlace, texturePlace), 0.0);
  pixel = vec4(kBlotColour, kBlotOpacity * near * near);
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
