// Standing water, and with RIVER running water.
in vec3 fromEye;
centroid in vec4 paint;  // WaterData

uniform vec3 shallowWater;
uniform vec3 deepWater;
uniform vec3 shoreColour;
uniform float time;
uniform float arrows;

#ifdef SHADES
in vec3 inShades;
uniform sampler2D shades;
#endif

const vec3 kFoam = vec3(0.96, 0.99, 1.0);

#ifdef SHADES
// The beach is painted on the water, where it can be rounder than the hexes behind it.
vec3 lake(vec3 patterns) {
  const float kFurthestFromLand = 2.4;
  const float kBeach = 1.06;  // from the middle of a dry cell
  vec4 sea = textureLod(shades, inShades.xy, 0.0);
  float offshore = sea.a * kFurthestFromLand - kBeach + 0.1 * patterns.g;
  float blur = 0.6 * length(fwidth(pattern)) + 0.012;
  vec3 wetSand = shoreColour * vec3(0.82, 0.8, 0.76);
  vec3 water = mix(mix(wetSand, shallowWater, 0.7), sea.rgb, smoothstep(0.0, 0.55, offshore));
  float surf = 1.0 - smoothstep(0.0, 0.12 + 0.035 * wave(time * 0.3) + 0.05 * patterns.b, offshore);
  float waves = smoothstep(0.5, 0.95, wave(offshore * 3.1 + time * 0.3)) * (1.0 - smoothstep(0.35, 1.05, offshore)) * smoothstep(-0.2, 0.35, patterns.b);
  float net = max(patterns.r, 0.0) * smoothstep(0.3, 1.1, offshore);
  water = mix(water, kFoam, 0.8 * surf + 0.5 * waves * clamp(1.5 - 12.0 * blur, 0.0, 1.0) + 0.13 * net);
  return mix(mix(shoreColour, wetSand, smoothstep(-0.13, -0.03, offshore)), water, clamp(offshore / blur + 0.5, 0.0, 1.0));
}
#endif

void main() {
  vec3 normal = faceNormal(fromEye);
  float depth = paint.r * (255.0 / 24.0);
  float deepness = depth / (depth + 1.5);
  vec3 clear = mix(shallowWater, deepWater, deepness);
  bool side = paint.a > 0.5;
#ifdef RIVER
  vec3 patterns = grainAt(pattern / 3.0 + time * 0.02, kWaterLayer).rgb;
  float across = abs(paint.b * 2.0 - 1.0);
  float arrow = smoothstep(0.1, 0.7, wave(paint.g * 5.0 + across * 0.5 - time * 1.1)) * (1.0 - across * across);
  const float kCalm = 1.29;  // the depth of a river that does not churn
  float churn = max(1.0 - depth / kCalm, 0.0);
  vec3 srgb = mix(clear, shallowWater, across * across);
#ifndef PLAIN
  srgb = mix(srgb, kFoam, smoothstep(0.3, 0.75, churn + 0.45 * patterns.r + 0.2 * patterns.b) * min(4.0 * churn, 0.9));
  srgb = mix(srgb, kFoam, 0.2 * max(patterns.r, 0.0) + 0.45 * smoothstep(0.58, 0.78, across + 0.1 * patterns.b));
#endif
  srgb = mix(srgb, kFoam, 0.7 * arrow * arrows);
#elif defined(SHADES)
  vec3 patterns = grainAt(pattern / 8.0 + time * 0.01, kWaterLayer).rgb;
  vec3 srgb = lake(patterns);
#else
  vec3 srgb = clear;
#endif
#ifdef ICE
  float frozen = clamp((paint.g - 0.5) / (fwidth(paint.g) + 1e-3) + 0.5, 0.0, 1.0);
  vec3 cracks = grainAt(pattern / 4.0, kWaterLayer).rgb;
  srgb = mix(srgb, mix(vec3(0.8, 0.91, 0.96) + 0.08 * cracks.g, vec3(0.45, 0.66, 0.8), 0.6 * max(cracks.r, 0.0)), frozen);
  srgb = mix(srgb, kFoam, frozen * step(paint.g, 0.7));
  deepness = max(deepness, frozen);
#endif

  float sunlit = sunlight();
#ifndef PLAIN
  // Falling water is white, in streaks. It is too near the rock for the shadow map to tell them apart.
#ifdef RIVER
  float along = paint.b;
  float white = 0.15 + 0.6 * churn + 0.35 * across * across;
#else
  float along = 2.0 * (abs(normal.x) > abs(normal.z) ? pattern.y : pattern.x);
  float white = 0.6;
#endif
  float fallen = (fromEye.y + eye.y) * 0.9 + time * 1.3;
  float streak = wave(along * 4.5 + 0.1 * wave(fallen)) * wave(fallen + along * 2.3) + 0.6 * wave(fallen * 2.0 + 1.7 * wave(along * 3.0));
  srgb = normal.y < 0.75 ? mix(mix(deepWater, shallowWater, 0.75), kFoam, smoothstep(0.15, 0.85, white + 0.2 * streak)) : srgb;
  sunlit = normal.y < 0.75 ? 0.8 : sunlit;
#endif
  vec3 light = ambient + direct * (0.3 + 0.7 * sunlit);
#if defined(PLAIN) && !defined(RIVER)
  float opacity = min(0.5 + 0.8 * deepness, 1.0);
#else
  float opacity = 1.0;
#endif
  pixel = vec4(side ? hazed(clear * sqrt(light * 0.55)) : finished(srgb, light), opacity);
}
