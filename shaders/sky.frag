// This shader draws the backdrop and the table under the board. Only the board's shadow tells them apart.
uniform vec4 piece;  // The scale and offset from a pixel to its position in the whole picture, from -1 to 1.
uniform vec2 tablePenumbra;

void main() {
  const vec2 kGlowCentre = vec2(0.0, 0.3), kGlowFalloff = vec2(0.5, 0.5);
  const float kDarkeningAtRim = 0.5;
  vec2 fromGlow = (gl_FragCoord.xy * piece.xy + piece.zw - kGlowCentre) * kGlowFalloff;
  float shade = 1.0 - kDarkeningAtRim * min(dot(fromGlow, fromGlow), 1.0);
#ifdef TABLE
  const float kLightInShadow = 0.52, kMoreLightInSun = 0.48;
  const int kMoreSamples = 9;  // The board's shadow is much softer than the others.
  vec2 fromMiddle = abs(inShadowMap.xy - 0.5);
  float faded = clamp((max(fromMiddle.x, fromMiddle.y) - kShadowFadeStart) * kShadowFadeRate, 0.0, 1.0);
  shade *= kLightInShadow + kMoreLightInSun * max(sunlightWithin(tablePenumbra, SHADOW_SAMPLES + kMoreSamples), faded);
#endif
  // Half a step of noise keeps the gradient from banding.
  const vec2 kR2Sequence = vec2(0.7549, 0.5698);
  float dither = fract(dot(gl_FragCoord.xy, kR2Sequence)) - 0.5;
  pixel = vec4(haze.rgb * shade + dither / kByteMax, 1.0);
}
