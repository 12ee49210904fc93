// This shader makes one triangle that covers the picture at the far plane, or with TABLE a rectangle under the board.
uniform vec4 table;  // The table's least and greatest x and z, from the eye.
uniform float tableHeight;

void main() {
#ifdef TABLE
  vec3 point = vec3(gl_VertexID < 2 ? table.x : table.z, tableHeight, (gl_VertexID & 1) == 0 ? table.y : table.w);
  light(point, 0.0);
  gl_Position = pulled(point);
#else
  const float kOutside = 3.0;  // With corners this far out, the long side just touches the corner of the picture.
  gl_Position = vec4(gl_VertexID == 1 ? kOutside : -1.0, gl_VertexID == 2 ? kOutside : -1.0, 1.0, 1.0);
#endif
}
