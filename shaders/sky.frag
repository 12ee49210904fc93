in vec2 place;

uniform vec4 haze;

out vec4 pixel;

void main() {
  vec2 fromGlow = (place - vec2(0.0, 0.75)) * vec2(0.42, 0.52);
  // Half a step of noise keeps the gradient from banding.
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
  pixel = vec4(haze.rgb * mix(1.0, 0.45, min(length(fromGlow), 1.0)) + dither / 255.0, 1.0);
}
