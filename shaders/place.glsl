// For vertex shaders.

uniform vec3 backward;  // toward the viewer

// Projects a point, with the depth that it would have a little nearer the viewer.
vec4 pulled(mat4 toClip, vec3 point, float amount) {
  vec4 clip = toClip * vec4(point, 1.0);
  vec4 nearer = toClip * vec4(point + backward * (0.015 + 0.0004 * length(point)), 1.0);
  clip.z = amount > 0.0 && min(clip.w, nearer.w) > 0.05 ? mix(clip.z, nearer.z * clip.w / nearer.w, amount) : clip.z;
  return clip;
}
