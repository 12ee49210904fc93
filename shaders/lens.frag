// One direction of the blur of a tilted lens, which keeps a band across the middle sharp.
uniform sampler2D picture;
uniform vec4 piece;  // from a pixel of this piece to a place in the whole picture, from -1 to 1
uniform vec2 way;
uniform float widest;  // in pixels
uniform float vignette;

void main() {
  vec2 place = gl_FragCoord.xy * piece.xy + piece.zw;
  float radius = widest * smoothstep(0.3, 1.25, abs(place.y + 0.08) * (place.y < 0.0 ? 0.85 : 1.0));
  int steps = int(min(ceil(radius), 16.0));
  vec2 texel = 1.0 / vec2(textureSize(picture, 0));
  vec4 sum = vec4(0.0);
  float weights = 0.0;
  for (int i = -steps; i <= steps; ++i) {
    float share = float(i) / float(max(steps, 1));
    float weight = 1.05 - share * share;
    sum += weight * textureLod(picture, (gl_FragCoord.xy + way * (radius * share)) * texel, 0.0);
    weights += weight;
  }
  pixel = sum / weights;
  pixel.rgb *= 1.0 - vignette * smoothstep(0.35, 2.1, dot(place, place));
}
