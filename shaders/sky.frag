// The backdrop, which is also the table: only the board's shadow tells them apart.
uniform vec4 piece;  // from a pixel of this piece to a place in the whole picture, from -1 to 1
uniform vec2 tablePenumbra;

void main() {
  vec2 fromGlow = (gl_FragCoord.xy * piece.xy + piece.zw - vec2(0.0, 0.3)) * vec2(0.5, 0.5);
  float shade = 1.0 - 0.5 * min(dot(fromGlow, fromGlow), 1.0);
#ifdef TABLE
  vec2 fromMiddle = abs(inShadowMap.xy - 0.5);
  float faded = clamp((max(fromMiddle.x, fromMiddle.y) - 0.45) * 20.0, 0.0, 1.0);
  shade *= 0.52 + 0.48 * max(sunlightWithin(tablePenumbra, SHADOW_SAMPLES + 9), faded);
#endif
  // Half a step of noise keeps the gradient from banding.
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
  pixel = vec4(haze.rgb * shade + dither / 255.0, 1.0);
}
