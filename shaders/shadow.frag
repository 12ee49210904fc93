// This shader fills the shadow map, which holds only depth.

void main() {}
