// This shader draws bridge decks and multi-storey buildings, with their masonry and windows.
in vec3 fromEye;
centroid in vec4 paint;  // On a wall with windows, the alpha byte goes from 0 to 200 along the wall.

uniform vec3 scale;

const float kLeastBlur = 1e-5;

// Returns how much lighter or darker a point of a wall is for its block of stone and the joints around that block.
float masonryAt(vec2 onWall, float walled) {
  const vec2 kBlocksPerRadius = vec2(5.0, 9.0);
  const vec2 kHalfBlock = vec2(0.46, 0.43);  // The rest of a block's rectangle is its joint.
  const vec2 kBlockHash = vec2(0.377, 0.713);
  const float kBlockContrast = 0.06, kJointDarkness = 0.2, kLessBetweenWindows = 0.6;
  const float kStrengthUpClose = 1.5, kStrengthLostPerBlur = 3.0;
  vec2 block = onWall * kBlocksPerRadius;
  vec2 blur = fwidth(block) + kLeastBlur;
  // Each course of blocks is shifted by half a block.
  block.x += 0.5 * floor(block.y);
  vec2 inJoint = clamp((abs(fract(block) - 0.5) - kHalfBlock) / blur + 0.5, 0.0, 1.0);
  float masonry = kBlockContrast * wave(dot(floor(block), kBlockHash)) - kJointDarkness * max(inJoint.x, inJoint.y);
  float sharp = clamp(kStrengthUpClose - kStrengthLostPerBlur * blur.y, 0.0, 1.0);
  return masonry * ((1.0 - kLessBetweenWindows * walled) * sharp);
}

void main() {
  vec3 normal = faceNormal(fromEye);
  float height = fromEye.y + eye.y;

  // A bay is the part of one storey's wall that has one window. The window's lengths are shares of a bay.
  const float kBaysPerWall = 2.0, kAlphaAtWallEnd = 200.0, kNoWindowsFromAlpha = 0.9;
  const vec2 kWindowMiddle = vec2(0.5, 0.48), kHalfWindow = vec2(0.2, 0.21);
  vec2 bay = vec2(paint.a * (kBaysPerWall * kByteMax / kAlphaAtWallEnd), height / scale.y);
  vec2 blur = fwidth(bay) + kLeastBlur;
  vec2 fromMiddle = abs(fract(bay) - kWindowMiddle);
  vec2 pane = clamp((kHalfWindow - fromMiddle) / blur + 0.5, 0.0, 1.0);
  float walled = step(paint.a, kNoWindowsFromAlpha);

  // Windows that are too small to draw blend into the share of the wall that they cover.
  const float kWindowShare = 0.17, kBlendPerBlur = 3.0, kBlendDelay = 0.6;
  float blended = clamp(kBlendPerBlur * max(blur.x, blur.y) - kBlendDelay, 0.0, 1.0);
  float window = walled * mix(pane.x * pane.y, kWindowShare, blended);

  // A dark band runs between two storeys.
  const float kBandStart = 0.44, kBandLostPerBlur = 4.0, kBandDarkness = 0.14;
  float band = walled * clamp((fromMiddle.y - kBandStart) / blur.y + 0.5, 0.0, 1.0) *
               clamp(1.0 - kBandLostPerBlur * blur.y, 0.0, 1.0);
  float masonry = masonryAt(vec2(abs(normal.x) > abs(normal.z) ? pattern.y : pattern.x, height), walled);

  const float kLeastUpOfFloors = 0.7, kGrainStrength = 0.8;
  vec3 srgb = normal.y > kLeastUpOfFloors
                  ? paint.rgb + kGrainStrength * grainAt(pattern * kGrainPerRadius, kRoadLayer).rgb
                  : paint.rgb * (1.0 - kBandDarkness * band + masonry);
  vec3 light = skyOn(normal) + sunOn(normal) * sunlight();

  // A hash of the bay and of the way that its wall faces decides which windows are lit at night.
  const vec2 kBayHash = vec2(0.37, 0.61), kFacingHash = vec2(0.23, 0.41);
  const vec3 kGlass = vec3(0.17, 0.22, 0.3);
  float lamp = night * step(0.0, wave(dot(floor(bay), kBayHash) + dot(round(normal.xz * 2.0), kFacingHash)));
  pixel = vec4(finished(mix(srgb, mix(kGlass, kLamp, lamp), window), max(light, window * lamp)), 1.0);
}
