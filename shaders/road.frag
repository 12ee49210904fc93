// This shader draws roads. All verges are drawn before any middle, so that roads join without a line.
in vec3 fromEye;
centroid in vec4 paint;  // The alpha goes from 0 to 1 across the road.

uniform vec2 parts;  // x is 1 to draw the verge, and y is 1 to draw the trodden middle.

void main() {
  // These distances go from 0 in the middle of the road to 1 at its edge.
  const float kTroddenEnds = 0.68, kRutAt = 0.3, kRutWidth = 0.16, kVergeFades = 0.66, kVergeEnds = 0.98;
  const float kRaggedness = 2.6, kLeastBlur = 0.05;
  const float kVergeOpacity = 0.55, kVergeBrightness = 0.56, kRutDarkness = 0.05, kGrainStrength = 0.8;
  vec3 grain = grainAt(pattern * kGrainPerRadius, kRoadLayer).rgb;
  float aside = abs(paint.a * 2.0 - 1.0) + kRaggedness * grain.g;
  float trodden = clamp((kTroddenEnds - aside) / (fwidth(aside) + kLeastBlur) + 0.5, 0.0, 1.0);
  float ruts = 1.0 - smoothstep(0.0, kRutWidth, abs(aside - kRutAt));
  trodden *= parts.y;
  float verge = parts.x * kVergeOpacity * (1.0 - smoothstep(kVergeFades, kVergeEnds, aside)) * (1.0 - trodden);
  vec3 middle = paint.rgb * (1.0 - kRutDarkness * ruts) + kGrainStrength * grain;
  vec3 srgb = mix(paint.rgb * kVergeBrightness, middle, trodden / (trodden + verge + kTiny));
  pixel = vec4(finished(srgb, lightOnGround(faceNormal(fromEye), sunlight())), trodden + verge);
}
