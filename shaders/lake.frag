// This shader draws standing water, and with RIVER running water. Lengths are in hex radii, and times in seconds.
in vec3 fromEye;
centroid in vec4 paint;  // The four channels are the members of `WaterData`.

uniform vec3 shallowWater;
uniform vec3 deepWater;
uniform vec3 shoreColour;
uniform float time;
uniform float arrows;  // The strength of the arrows that show which way a river flows.

#ifdef SHADES
in vec3 inShades;
uniform sampler2D shades;
#endif

const vec3 kFoam = vec3(0.96, 0.99, 1.0);

#ifdef SHADES
// The beach is painted on the water, where it can be rounder than the hexes behind it.
vec3 lake() {
  const float kPatternPeriod = 8.0, kPatternDrift = 0.01;
  vec3 patterns = grainAt(pattern / kPatternPeriod + time * kPatternDrift, kWaterLayer).rgb;

  const float kFurthestFromLand = 2.4;  // This must equal `Shades::kFurthestFromLand`.
  const float kBeach = 1.06;  // The water's edge lies this far from the middle of a dry cell.
  const float kCoastRaggedness = 0.1;
  const float kBlurPerPixel = 0.6, kLeastBlur = 0.012;
  vec4 sea = textureLod(shades, inShades.xy, 0.0);
  float offshore = sea.a * kFurthestFromLand - kBeach + kCoastRaggedness * patterns.g;
  float blur = kBlurPerPixel * length(fwidth(pattern)) + kLeastBlur;

  const vec3 kWetSandTint = vec3(0.82, 0.8, 0.76);
  const float kWaterOverSand = 0.7, kShallowsWidth = 0.55;
  vec3 wetSand = shoreColour * kWetSandTint;
  vec3 water = mix(mix(wetSand, shallowWater, kWaterOverSand), sea.rgb, smoothstep(0.0, kShallowsWidth, offshore));

  const float kWavesPerSecond = 0.3;
  const float kSurfWidth = 0.12, kSurfSurge = 0.035, kSurfRaggedness = 0.05;
  float surfWidth = kSurfWidth + kSurfSurge * wave(time * kWavesPerSecond) + kSurfRaggedness * patterns.b;
  float surf = 1.0 - smoothstep(0.0, surfWidth, offshore);

  // Each pair holds the two edges of a smoothstep.
  const vec2 kCrest = vec2(0.5, 0.95), kWavesDieAway = vec2(0.35, 1.05), kGapsInWaves = vec2(-0.2, 0.35);
  const vec2 kRipplesBegin = vec2(0.3, 1.1), kSandGetsWet = vec2(-0.13, -0.03);
  const float kWavesPerRadius = 3.1;
  float waves = smoothstep(kCrest.x, kCrest.y, wave(offshore * kWavesPerRadius + time * kWavesPerSecond)) *
                (1.0 - smoothstep(kWavesDieAway.x, kWavesDieAway.y, offshore)) *
                smoothstep(kGapsInWaves.x, kGapsInWaves.y, patterns.b);
  float ripples = max(patterns.r, 0.0) * smoothstep(kRipplesBegin.x, kRipplesBegin.y, offshore);

  const float kSurfFoam = 0.8, kWaveFoam = 0.5, kRippleFoam = 0.13;
  const float kWavesUpClose = 1.5, kWavesLostPerBlur = 12.0;  // Waves fade before they get thinner than a pixel.
  float sharp = clamp(kWavesUpClose - kWavesLostPerBlur * blur, 0.0, 1.0);
  water = mix(water, kFoam, kSurfFoam * surf + kWaveFoam * waves * sharp + kRippleFoam * ripples);
  vec3 sand = mix(shoreColour, wetSand, smoothstep(kSandGetsWet.x, kSandGetsWet.y, offshore));
  return mix(sand, water, clamp(offshore / blur + 0.5, 0.0, 1.0));
}
#endif

#ifdef RIVER
// `across` goes from 0 in midstream to 1 at the banks, and `churn` from 0 in calm water to 1 in rapids.
vec3 river(vec3 clear, float across, float churn) {
  vec3 srgb = mix(clear, shallowWater, across * across);
#ifndef PLAIN
  const float kPatternPeriod = 3.0, kPatternDrift = 0.02;
  vec3 patterns = grainAt(pattern / kPatternPeriod + time * kPatternDrift, kWaterLayer).rgb;

  const vec2 kRapidsBegin = vec2(0.3, 0.75);
  const float kRapidsFromRipples = 0.45, kRapidsRaggedness = 0.2, kFoamPerChurn = 4.0, kMostFoam = 0.9;
  float rough = churn + kRapidsFromRipples * patterns.r + kRapidsRaggedness * patterns.b;
  srgb = mix(srgb, kFoam, smoothstep(kRapidsBegin.x, kRapidsBegin.y, rough) * min(kFoamPerChurn * churn, kMostFoam));

  const vec2 kBankFoamBegins = vec2(0.58, 0.78);
  const float kRippleFoam = 0.2, kBankFoam = 0.45, kBankRaggedness = 0.1;
  float nearBank = smoothstep(kBankFoamBegins.x, kBankFoamBegins.y, across + kBankRaggedness * patterns.b);
  srgb = mix(srgb, kFoam, kRippleFoam * max(patterns.r, 0.0) + kBankFoam * nearBank);
#endif
  const vec2 kArrowEdge = vec2(0.1, 0.7);
  const float kArrowsPerCell = 5.0, kArrowSweep = 0.5, kArrowsPerSecond = 1.1, kArrowStrength = 0.7;
  float phase = paint.g * kArrowsPerCell + across * kArrowSweep - time * kArrowsPerSecond;
  float arrow = smoothstep(kArrowEdge.x, kArrowEdge.y, wave(phase)) * (1.0 - across * across);
  return mix(srgb, kFoam, kArrowStrength * arrow * arrows);
}
#endif

#ifdef ICE
vec3 withIce(vec3 srgb, float frozen) {
  const vec3 kIce = vec3(0.8, 0.91, 0.96), kCrack = vec3(0.45, 0.66, 0.8);
  const float kCrackPeriod = 4.0, kMottling = 0.08, kCrackStrength = 0.6;
  const float kWhiteRimEnds = 0.7;  // The ice begins where `paint.g` is one half, and is white up to this value.
  vec3 cracks = grainAt(pattern / kCrackPeriod, kWaterLayer).rgb;
  srgb = mix(srgb, mix(kIce + kMottling * cracks.g, kCrack, kCrackStrength * max(cracks.r, 0.0)), frozen);
  return mix(srgb, kFoam, frozen * step(paint.g, kWhiteRimEnds));
}
#endif

// Falling water is white, in streaks. `along` runs across the fall, and `white` is its mean share of foam.
vec3 waterfall(float along, float white) {
  const float kWavesPerRadius = 0.9, kWavesPerSecond = 1.3;
  // The streaks are three waves whose frequencies across the fall share no period.
  const vec3 kFrequencies = vec3(4.5, 2.3, 3.0);
  const float kSway = 0.1, kFineStrength = 0.6, kFineSway = 1.7, kStreakStrength = 0.2;
  const float kShallowShare = 0.75;
  const vec2 kFoamBegins = vec2(0.15, 0.85);
  float fallen = (fromEye.y + eye.y) * kWavesPerRadius + time * kWavesPerSecond;
  float streak = wave(along * kFrequencies.x + kSway * wave(fallen)) * wave(fallen + along * kFrequencies.y) +
                 kFineStrength * wave(fallen * 2.0 + kFineSway * wave(along * kFrequencies.z));
  float foam = smoothstep(kFoamBegins.x, kFoamBegins.y, white + kStreakStrength * streak);
  return mix(mix(deepWater, shallowWater, kShallowShare), kFoam, foam);
}

void main() {
  const float kStepsPerLevel = 24.0;  // This must equal `WaterData::kStepsPerLevel`.
  const float kHalfDeep = 1.5;  // Water of this many levels is halfway to the deep colour.
  vec3 normal = faceNormal(fromEye);
  float depth = paint.r * (kByteMax / kStepsPerLevel);
  float deepness = depth / (depth + kHalfDeep);
  vec3 clear = mix(shallowWater, deepWater, deepness);
  bool side = paint.a > 0.5;
#ifdef RIVER
  const float kCalmDepth = 1.29;  // A river's vertex has a smaller depth than this where the water churns.
  float across = abs(paint.b * 2.0 - 1.0);
  float churn = max(1.0 - depth / kCalmDepth, 0.0);
  vec3 srgb = river(clear, across, churn);
#elif defined(SHADES)
  vec3 srgb = lake();
#else
  vec3 srgb = clear;
#endif
#ifdef ICE
  const float kLeastIceBlur = 1e-3;
  float frozen = clamp((paint.g - 0.5) / (fwidth(paint.g) + kLeastIceBlur) + 0.5, 0.0, 1.0);
  srgb = withIce(srgb, frozen);
  deepness = max(deepness, frozen);
#endif

  float sunlit = sunlight();
#ifndef PLAIN
#ifdef RIVER
  const float kLeastWhite = 0.15, kWhiteFromChurn = 0.6, kWhiteAtBanks = 0.35;
  vec3 fall = waterfall(paint.b, kLeastWhite + kWhiteFromChurn * churn + kWhiteAtBanks * across * across);
#else
  const float kWhite = 0.6;
  vec3 fall = waterfall(2.0 * (abs(normal.x) > abs(normal.z) ? pattern.y : pattern.x), kWhite);
#endif
  const float kSteepestFlow = 0.75;  // Water falls where its normal points up by less than this.
  const float kSunOnFalls = 0.8;  // A waterfall is too near the rock for the shadow map to tell them apart.
  srgb = normal.y < kSteepestFlow ? fall : srgb;
  sunlit = normal.y < kSteepestFlow ? kSunOnFalls : sunlit;
#endif
  const float kSunInShadow = 0.3, kMoreSunInTheOpen = 0.7, kLightOnSides = 0.55;
  vec3 light = ambient + direct * (kSunInShadow + kMoreSunInTheOpen * sunlit);
#if defined(PLAIN) && !defined(RIVER)
  const float kLeastOpacity = 0.5, kMoreOpacityWhenDeep = 0.8;
  float opacity = min(kLeastOpacity + kMoreOpacityWhenDeep * deepness, 1.0);
#else
  float opacity = 1.0;
#endif
  pixel = vec4(side ? hazed(clear * sqrt(light * kLightOnSides)) : finished(srgb, light), opacity);
}
