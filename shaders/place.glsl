// For vertex shaders. Positions are in radii from the eye.
uniform mat4 eyeToClip;
uniform float pull;  // 1 for what lies on the ground and must win against it
uniform mat4 eyeToShadow;
uniform vec2 horizon;  // cells are this wide where props have gone, and 1 over how much wider where they are whole
uniform vec2 cellWidth;  // in pixels: at a depth of 1, and the depth to use where there is no perspective

out vec4 inShadowMap;  // and how far shadows have faded, toward that map's edge
out float haziness;

// Projects a point, with the depth that it would have a little nearer the viewer.
vec4 pulled(vec3 point) {
  vec4 clip = eyeToClip * vec4(point, 1.0);
#ifdef PULLED
  vec4 nearer = eyeToClip * vec4(point + backward * (0.015 + 0.0004 * length(point)), 1.0);
  clip.z = min(clip.w, nearer.w) > 0.05 ? mix(clip.z, nearer.z * clip.w / nearer.w, pull) : clip.z;
#endif
  return clip;
}

// `lift` takes the point toward the sun, out of its own surface's shadow.
void light(vec3 point, float lift) {
#if !defined(SHADOW) && !defined(PLAIN)
  vec3 place = (eyeToShadow * vec4(point + sun * lift, 1.0)).xyz;
  vec2 fromMiddle = abs(place.xy - 0.5);
  inShadowMap = vec4(place, (max(fromMiddle.x, fromMiddle.y) - 0.45) * 20.0);
  float beyond = max(length(point) / haze.w - 1.0, 0.0);
  haziness = 0.7 * beyond / (beyond + 12.0);
#endif
}

float cellPixelsAt(vec3 point) { return cellWidth.x / (cellWidth.y > 0.0 ? cellWidth.y : length(point)); }

// 1 where props have shrunk away.
float fadeAt(vec3 point) { return 1.0 - clamp((cellPixelsAt(point) - horizon.x) * horizon.y, 0.0, 1.0); }
