// Decks and structures.
in vec3 fromEye;
centroid in vec4 paint;  // as `Works` has it

uniform vec3 scale;

void main() {
  const vec3 kGlass = vec3(0.17, 0.22, 0.3);
  const vec3 kLamp = vec3(1.0, 0.8, 0.42);
  vec3 normal = faceNormal(fromEye);
  float height = fromEye.y + eye.y;
  // Two windows in each wall of each level.
  vec2 bay = vec2(paint.a * (2.0 * 255.0 / 200.0), height / scale.y);
  vec2 blur = fwidth(bay) + 1e-5;
  vec2 fromMiddle = abs(fract(bay) - vec2(0.5, 0.48));
  vec2 pane = clamp((vec2(0.2, 0.21) - fromMiddle) / blur + 0.5, 0.0, 1.0);
  float walled = step(paint.a, 0.9);
  float window = walled * mix(pane.x * pane.y, 0.17, clamp(3.0 * max(blur.x, blur.y) - 0.6, 0.0, 1.0));
  float course = walled * clamp((fromMiddle.y - 0.44) / blur.y + 0.5, 0.0, 1.0) * clamp(1.0 - 4.0 * blur.y, 0.0, 1.0);
  vec2 upright = vec2(abs(normal.x) > abs(normal.z) ? pattern.y : pattern.x, height);
  // Blocks of masonry, in a bond.
  vec2 block = upright * vec2(5.0, 9.0);
  vec2 blockBlur = fwidth(block) + 1e-5;
  block.x += 0.5 * floor(block.y);
  vec2 inJoint = clamp((abs(fract(block) - 0.5) - vec2(0.46, 0.43)) / blockBlur + 0.5, 0.0, 1.0);
  float masonry = 0.06 * wave(dot(floor(block), vec2(0.377, 0.713))) - 0.2 * max(inJoint.x, inJoint.y);
  masonry *= (1.0 - 0.6 * walled) * clamp(1.5 - 3.0 * blockBlur.y, 0.0, 1.0);
  vec3 srgb = normal.y > 0.7 ? paint.rgb + 0.8 * grainAt(pattern * 0.25, kRoadLayer).rgb : paint.rgb * (1.0 - 0.14 * course + masonry);
  vec3 light = skyOn(normal) + sunOn(normal) * sunlight();
  float lamp = night * step(0.0, wave(dot(floor(bay), vec2(0.37, 0.61)) + dot(round(normal.xz * 2.0), vec2(0.23, 0.41))));
  pixel = vec4(finished(mix(srgb, mix(kGlass, kLamp, lamp), window), max(light, window * lamp)), 1.0);
}
