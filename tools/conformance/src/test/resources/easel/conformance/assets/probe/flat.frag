#version 300 es
// vertex: mesh.vert
// variant: SKINNED
precision highp float;
uniform highp sampler2D albedo;
uniform vec4 tint;
in vec2 place;
out vec4 color;

void main() {
    color = tint * textureLod(albedo, place, 0.0);
}
