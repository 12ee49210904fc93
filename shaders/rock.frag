// Cliffs, and with SKIRT the sides of the board.
in vec3 fromEye;
centroid in vec4 paint;  // the colour of the top, and how many levels under that this is

uniform vec3 scale;
uniform float base;
uniform vec3 cliffColour;

#ifdef SHADES
in vec3 inShades;
uniform sampler2D shades;
uniform vec2 shadeLevels;
#endif

void main() {
  vec3 normal = faceNormal(fromEye);
  float height = fromEye.y + eye.y;
  vec3 grain = grainAt(vec2(abs(normal.x) > abs(normal.z) ? pattern.y : pattern.x, -height) * vec2(0.25, 0.36), kCliffLayer).rgb;
  vec3 light = skyOn(normal) + sunOn(normal) * (0.8 * sunlight());
#ifdef SKIRT
  vec3 srgb = mix(paint.rgb, cliffColour, 0.5) * 0.8 + 0.7 * grain;
  pixel = vec4(hazed(srgb * sqrt(light * (0.5 + 0.5 * min(height - base * scale.y, 1.0)))), 1.0);
#else
  // Under the lip, which is as ragged as the rock, lies its shadow.
  float under = paint.a * 255.0 * scale.y - 0.12 + clamp(0.4 * grain.g, -0.03, 0.03);
  float rock = clamp(under / (fwidth(under) + 1e-5) + 0.5, 0.0, 1.0);
  vec3 stone = mix(cliffColour, paint.rgb, 0.14) + grain;
  light *= 1.0 - 0.45 * rock * clamp(1.0 - 7.0 * under, 0.0, 1.0);
#ifdef SHADES
  light *= 1.0 - clamp((textureLod(shades, inShades.xy, 0.0).r - inShades.z) * shadeLevels.y * scale.y * 0.6, -0.08, 0.5);
#endif
  pixel = vec4(finished(mix(paint.rgb, stone, rock), light), 1.0);
#endif
}
