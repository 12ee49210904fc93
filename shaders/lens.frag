// This shader is one direction of a tilt-shift blur, which keeps a band across the middle of the picture sharp.
uniform sampler2D picture;
uniform vec4 piece;  // The scale and offset from a pixel to its position in the whole picture, from -1 to 1.
uniform vec2 way;  // The direction of the blur.
uniform float widest;  // The largest radius of the blur, in pixels.
uniform float vignette;

void main() {
  const float kFocusBelowMiddle = 0.08, kSharpWithin = 0.3, kBlurriestFrom = 1.25, kForegroundBlur = 0.85;
  const float kMostSteps = 16.0, kMiddleWeight = 1.05;
  const float kVignetteStart = 0.35, kVignetteEnd = 2.1;  // Both are squares of the distance from the middle.
  vec2 place = gl_FragCoord.xy * piece.xy + piece.zw;
  float fromFocus = abs(place.y + kFocusBelowMiddle) * (place.y < 0.0 ? kForegroundBlur : 1.0);
  float radius = widest * smoothstep(kSharpWithin, kBlurriestFrom, fromFocus);
  int steps = int(min(ceil(radius), kMostSteps));
  vec2 texel = 1.0 / vec2(textureSize(picture, 0));
  vec4 sum = vec4(0.0);
  float weights = 0.0;
  for (int i = -steps; i <= steps; ++i) {
    float share = float(i) / float(max(steps, 1));
    float weight = kMiddleWeight - share * share;
    sum += weight * textureLod(picture, (gl_FragCoord.xy + way * (radius * share)) * texel, 0.0);
    weights += weight;
  }
  pixel = sum / weights;
  pixel.rgb *= 1.0 - vignette * smoothstep(kVignetteStart, kVignetteEnd, dot(place, place));
}
