#version 300 es
// vertex: mesh.vert
precision highp float;
uniform highp samplerCube sky;
uniform vec3 direction;
uniform float scale;
out vec4 color;

void main() {
    color = scale * textureLod(sky, direction, 0.0);
}
