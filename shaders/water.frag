in vec3 fromEye;
centroid in vec4 paint;  // WaterData

uniform vec3 shallowWater;
uniform vec3 deepWater;
uniform float time;

out vec4 pixel;


void main() {
  vec3 normal = faceNormal(fromEye);
  vec2 place = plan + anchorPlace;
  // Patterns fade out before they get finer than the pixels.
  float fine = clamp(2.0 - 14.0 * length(fwidth(plan)), 0.0, 1.0);

  float depth = paint.r * (255.0 / 24.0);
  float deepness = depth / (depth + 1.5);
  vec3 srgb = mix(shallowWater, deepWater, deepness);
  float opacity = min(0.5 + 0.8 * deepness, 1.0);

  bool river = paint.a > 0.1;
  bool rimFace = !river && paint.b > 0.5;
  float shore = paint.g * (255.0 / 60.0);
  float swell = wave(place.x * 0.23 + wave(place.y * 0.17) * 0.4 + time * 0.12) * wave(place.y * 0.61 + place.x * 0.11 - time * 0.17);
  float lap = shore + 0.1 * swell + 0.05 * wave(time * 0.3);
  float foam = smoothstep(0.62, 0.72, lap) * 0.85 + smoothstep(0.0, 1.0, shore) * 0.15 + smoothstep(0.5, 0.9, swell) * 0.035 * fine;

  // Ripples point downstream.
  float across = (paint.a * 255.0 - 160.0) / 90.0;
  float ripple = smoothstep(0.1, 0.7, wave(paint.b * 5.0 + abs(across) * 0.5 - time * 1.1)) * (1.0 - across * across);
  foam = river ? ripple * shore * 0.6 * fine : foam;
  opacity = river ? 0.93 : opacity;

  // Falling water is white, in streaks. Their direction is rounded, since `place` is large and would multiply the
  // least wobble of the normal into noise.
  vec2 sideways = round(vec2(-normal.z, normal.x) * 2.0 / max(length(normal.xz), 1e-4)) * 0.5;
  float streak = wave(dot(place, sideways) * 9.0) * wave(fromEye.y * 0.7 + eye.y * 0.7 + time * 1.3 + dot(place, vec2(3.1, 2.3)));
  foam = mix(foam, 0.55 + 0.3 * streak * fine, 1.0 - smoothstep(0.6, 0.85, normal.y));
  foam = rimFace ? 0.0 : foam;

  vec3 light = lightOn(vec3(0.0, 1.0, 0.0), 0.35 + 0.65 * sunlight(fromEye, normal)) * (rimFace ? 0.6 : 1.0);
  srgb = shaded(mix(srgb, vec3(0.96, 0.99, 1.0), foam), light);
#ifdef OVERLAYS
  vec3 marked = withOverlays(srgb, light);
  srgb = rimFace ? srgb : marked;
#endif
  pixel = vec4(hazed(srgb, fromEye), mix(opacity, 1.0, foam));
}
