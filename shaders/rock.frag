// This shader draws cliffs, and with SKIRT the sides of the board.
in vec3 fromEye;
centroid in vec4 paint;  // The colour of the cliff's top. The alpha byte counts the levels below that top.

uniform vec3 scale;
uniform float base;
uniform vec3 cliffColour;

#ifdef SHADES
in vec3 inShades;
uniform sampler2D shades;
uniform vec2 shadeLevels;
#endif

void main() {
  const vec2 kStrataPerRadius = vec2(0.25, 0.36);
  const float kSunStrength = 0.8;
  vec3 normal = faceNormal(fromEye);
  float height = fromEye.y + eye.y;
  vec2 onFace = vec2(abs(normal.x) > abs(normal.z) ? pattern.y : pattern.x, -height);
  vec3 grain = grainAt(onFace * kStrataPerRadius, kCliffLayer).rgb;
  vec3 light = skyOn(normal) + sunOn(normal) * (kSunStrength * sunlight());
#ifdef SKIRT
  const float kRockShare = 0.5, kBrightness = 0.8, kGrainStrength = 0.7, kLightAtBase = 0.5, kMoreLightAbove = 0.5;
  vec3 srgb = mix(paint.rgb, cliffColour, kRockShare) * kBrightness + kGrainStrength * grain;
  pixel = vec4(hazed(srgb * sqrt(light * (kLightAtBase + kMoreLightAbove * min(height - base * scale.y, 1.0)))), 1.0);
#else
  // The top's colour hangs over the rock as a ragged lip, which casts a thin shadow. Lengths are in hex radii.
  const float kLipHeight = 0.12, kLipRaggedness = 0.4, kMostRagged = 0.03, kLeastBlur = 1e-5;
  const float kLipShadow = 0.45, kShadowLostPerRadius = 7.0;
  const float kTopColourInRock = 0.14;
  float under = paint.a * kByteMax * scale.y - kLipHeight + clamp(kLipRaggedness * grain.g, -kMostRagged, kMostRagged);
  float rock = clamp(under / (fwidth(under) + kLeastBlur) + 0.5, 0.0, 1.0);
  vec3 stone = mix(cliffColour, paint.rgb, kTopColourInRock) + grain;
  light *= 1.0 - kLipShadow * rock * clamp(1.0 - kShadowLostPerRadius * under, 0.0, 1.0);
#ifdef SHADES
  const float kOcclusionPerRadius = 0.6, kBrightestEdge = 0.08, kDarkestCrease = 0.5;
  float sunk = (textureLod(shades, inShades.xy, 0.0).r - inShades.z) * shadeLevels.y * scale.y;
  light *= 1.0 - clamp(sunk * kOcclusionPerRadius, -kBrightestEdge, kDarkestCrease);
#endif
  pixel = vec4(finished(mix(paint.rgb, stone, rock), light), 1.0);
#endif
}
