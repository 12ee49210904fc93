// Every vertex shader starts with this file. Positions are in hex radii from the eye.
uniform mat4 eyeToClip;
uniform float pull;  // This is 1 for a mesh that lies on the ground and must win the depth test against it.
uniform mat4 eyeToShadow;
// Props have shrunk away where cells are x pixels wide, and are whole where cells are 1 / y pixels wider.
uniform vec2 horizon;
// A cell is x pixels wide at a depth of 1. Without perspective, y is the depth to use everywhere.
uniform vec2 cellWidth;

out vec4 inShadowMap;  // The position in the shadow map, and how far shadows have faded toward its edge.
out float haziness;

// Projects a point, with the depth that it would have a little nearer the viewer.
vec4 pulled(vec3 point) {
  vec4 clip = eyeToClip * vec4(point, 1.0);
#ifdef PULLED
  const float kPull = 0.015, kMorePullPerRadius = 0.0004;
  const float kNearestDepth = 0.05;  // A nearer point is not pulled, since it could end up behind the eye.
  vec4 nearer = eyeToClip * vec4(point + backward * (kPull + kMorePullPerRadius * length(point)), 1.0);
  clip.z = min(clip.w, nearer.w) > kNearestDepth ? mix(clip.z, nearer.z * clip.w / nearer.w, pull) : clip.z;
#endif
  return clip;
}

// Sets the outputs for shadows and haze. `lift` takes the point toward the sun, out of its own surface's shadow.
void light(vec3 point, float lift) {
#if !defined(SHADOW) && !defined(PLAIN)
  const float kThickestHaze = 0.7;
  const float kHalfHazeBeyond = 12.0;  // The haze is half as thick as it gets at this many times its starting distance.
  vec3 place = (eyeToShadow * vec4(point + sun * lift, 1.0)).xyz;
  vec2 fromMiddle = abs(place.xy - 0.5);
  inShadowMap = vec4(place, (max(fromMiddle.x, fromMiddle.y) - kShadowFadeStart) * kShadowFadeRate);
  float beyond = max(length(point) / haze.w - 1.0, 0.0);
  haziness = kThickestHaze * beyond / (beyond + kHalfHazeBeyond);
#endif
}

float cellPixelsAt(vec3 point) { return cellWidth.x / (cellWidth.y > 0.0 ? cellWidth.y : length(point)); }

// Returns 0 where props are whole, and 1 where they have shrunk away.
float fadeAt(vec3 point) { return 1.0 - clamp((cellPixelsAt(point) - horizon.x) * horizon.y, 0.0, 1.0); }
