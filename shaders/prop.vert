// Places one copy of a model. bakeProps() does the same for exports.

layout(location = 0) in vec3 position;  // in radii; in levels below 0
layout(location = 1) in vec4 colour;
layout(location = 2) in vec3 place;     // in radii from the eye
layout(location = 3) in vec4 form;      // axis, size, shade

uniform vec3 scale;
uniform mat4 eyeToClip;
uniform float pull;

out vec3 fromEye;
centroid out vec4 paint;
out vec2 plan;

void main() {
  vec2 aside = form.xy * position.x + normalize(vec2(-form.y, form.x)) * (form.z * position.z);
  fromEye = place + vec3(aside.x, position.y * (position.y < 0.0 ? scale.y : form.z), aside.y);
  paint = vec4(colour.rgb * form.w, 1.0);
  plan = vec2(0.0);
  gl_Position = pulled(eyeToClip, fromEye, pull);
}
