in vec3 fromEye;
in vec4 paint;

uniform bool seam;
uniform vec3 scale;
uniform float base;

out vec4 pixel;

void main() {
  vec3 normal = faceNormal(fromEye);
  normal = seam ? vec3(0.0, 1.0, 0.0) : normal;

  // The skirt shows bands of soil, and darkens toward its foot.
  bool skirt = paint.a < 0.25;
  float height = fromEye.y + eye.y - base * scale.y;
  float band = abs(fract(height * 0.9) - 0.5) - 0.25;
  float soil = (0.97 + 0.04 * clamp(band / (fwidth(height) + 1e-5), -1.0, 1.0)) * (0.8 + 0.2 * min(height, 1.0));

  vec3 srgb = lit(paint.rgb * (skirt ? soil : 1.0), fromEye, normal);
#ifdef OVERLAYS
  vec3 marked = withOverlays(srgb, fromEye);
  srgb = skirt ? srgb : marked;
#endif
  pixel = vec4(hazed(srgb, fromEye), 1.0);
}
