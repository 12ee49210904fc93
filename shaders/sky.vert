// One triangle that covers the picture, at the far plane.

uniform vec4 piece;  // scale and shift, from this piece of the picture to the whole

out vec2 place;

void main() {
  gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 1.0, 1.0);
  place = (gl_Position.xy + piece.zw) * piece.xy;
}
