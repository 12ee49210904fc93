// All verges are drawn before any road, so that roads run into each other without a line.
in vec3 fromEye;
centroid in vec4 paint;  // the fourth channel goes from 0 to 1 across it

uniform vec2 parts;  // 1 to draw the verge; 1 to draw the trodden middle

void main() {
  vec3 grain = grainAt(pattern * 0.25, kRoadLayer).rgb;
  float aside = abs(paint.a * 2.0 - 1.0) + 2.6 * grain.g;
  float trodden = clamp((0.68 - aside) / (fwidth(aside) + 0.05) + 0.5, 0.0, 1.0);
  float ruts = 1.0 - smoothstep(0.0, 0.16, abs(aside - 0.3));
  trodden *= parts.y;
  float verge = parts.x * 0.55 * (1.0 - smoothstep(0.66, 0.98, aside)) * (1.0 - trodden);
  vec3 srgb = mix(paint.rgb * 0.56, paint.rgb * (1.0 - 0.05 * ruts) + 0.8 * grain, trodden / (trodden + verge + 1e-6));
  pixel = vec4(finished(srgb, lightOnGround(faceNormal(fromEye), sunlight())), trodden + verge);
}
