// Sun and sky, for both stages. Light is linear, and multiplies sRGB colours by its square root.
uniform vec3 sun;
uniform vec3 direct;    // what level ground gets from the sun
uniform vec3 ambient;   // and from the sky
uniform float night;
uniform vec3 backward;  // toward the viewer
uniform vec4 haze;      // sRGB, and the distance at which it starts
uniform float shadowTexel;  // in radii

// From -1 to 1 and back as x grows by 1: a sine, near enough, at a fraction of the cost.
float wave(float x) { return 4.0 * smoothstep(0.0, 2.0, abs(fract(x) - 0.5) * 2.0) - 1.0; }

vec3 skyOn(vec3 normal) {
  float level = max(normal.y, 0.0);
  // Upright faces get some of the sun back from the ground, and most on the viewer's side.
  return ambient * (0.6 + 0.4 * level) + direct * (1.0 - level) * (0.07 + 0.13 * max(dot(normal, backward), 0.0));
}

vec3 sunOn(vec3 normal) { return direct * min(max(dot(normal, sun), 0.0) / sun.y, 1.45); }

// Level ground in the sun shows its own colour. Risers are darker than it whichever way they face, so every terrace
// can be read from every side.
vec3 lightOnGround(vec3 normal, float sunlit) {
#ifdef PLAN
  normal = vec3(0.0, 1.0, 0.0);
#endif
  float level = normal.y * normal.y;
  return skyOn(normal) * (0.8 + 0.2 * level) + sunOn(normal) * (sunlit * (0.2 + 0.8 * level));
}
