#version 300 es
// vertex: mesh.vert
void main() {}
