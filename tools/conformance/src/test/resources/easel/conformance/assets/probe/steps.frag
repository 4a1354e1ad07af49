#version 300 es
// vertex: mesh.vert
precision highp float;
uniform highp sampler2D heights;
in vec2 place;
out vec4 color;

void main() {
    color = vec4((textureLod(heights, place, 0.0).r * 65535.0 - 32768.0) / 255.0, 0.0, 0.0, 1.0);
}
