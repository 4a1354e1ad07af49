#version 300 es
precision highp float;

uniform vec3 color;

in float brightness;

out vec4 pixel;

void main() {
    // Where the near plane cuts a cube open, you see its dark inside.
    pixel = vec4(color * brightness * (gl_FrontFacing ? 1.0 : 0.45), 1.0);
}
