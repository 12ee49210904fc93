// One triangle that covers the picture, at the far plane; or with TABLE, a strip of two under the board.
uniform vec4 table;  // its least and its greatest corner, from the eye
uniform float tableHeight;

void main() {
#ifdef TABLE
  vec3 point = vec3(gl_VertexID < 2 ? table.x : table.z, tableHeight, (gl_VertexID & 1) == 0 ? table.y : table.w);
  light(point, 0.0);
  gl_Position = pulled(point);
#else
  gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 1.0, 1.0);
#endif
}
