in vec3 fromEye;
centroid in vec4 paint;

out vec4 pixel;

void main() {
  // Walls and crowns are steep all over, so they get less of the darkening that brings out terraces.
  vec3 normal = faceNormal(fromEye);
  float sunlit = sunlight(fromEye, normal);
  vec3 light = lightOn(normal, sunlit) + (vec3(0.42, 0.36, 0.26) * max(dot(normal, sun), 0.0) * sunlit + 0.07) * (1.0 - normal.y * normal.y);
  pixel = vec4(hazed(shaded(paint.rgb, light), fromEye), 1.0);
}
