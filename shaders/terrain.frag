in vec3 fromEye;
centroid in vec4 paint;

uniform bool seam;
uniform vec3 scale;
uniform float base;
uniform float relief;
uniform vec2 altitude;  // the height that keeps its colour; brightness per radius above it

out vec4 pixel;

void main() {
  vec3 normal = faceNormal(fromEye);
  normal = seam ? vec3(0.0, 1.0, 0.0) : normal;

  // The skirt shows bands of soil, and darkens toward its foot.
  bool skirt = paint.a < 0.25;
  float height = fromEye.y + eye.y - base * scale.y;
  float band = abs(fract(height * 0.9) - 0.5) - 0.25;
  float soil = (0.97 + 0.04 * clamp(band / (fwidth(height) + 1e-5), -1.0, 1.0)) * (0.8 + 0.2 * min(height, 1.0));

  float sunlit = sunlight(fromEye, normal);
#ifdef COARSE
  vec3 light = lightOnCoarse(normal, sunlit, normalize(-fromEye), relief);
#else
  vec3 light = lightOn(normal, sunlit);
#endif
  // Higher ground is a little brighter, which tells plateaus of one colour apart where their edge faces away.
  light *= 1.0 + clamp((fromEye.y + eye.y - altitude.x) * altitude.y, -0.15, 0.15);
  vec3 srgb = shaded(paint.rgb * (skirt ? soil : 1.0), light);
#ifdef OVERLAYS
  vec3 marked = withOverlays(srgb, light);
  srgb = skirt ? srgb : marked;
#endif
  pixel = vec4(hazed(srgb, fromEye), 1.0);
}
