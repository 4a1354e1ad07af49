#version 300 es
// vertex: fullscreen.vert
// Enlarges one size of the glow, for the blend stage to mix into the next.
precision highp float;

uniform highp sampler2D smaller;
uniform float fraction;

in vec2 uv;

out vec4 pixel;

void main() {
    pixel = vec4(texture(smaller, uv).rgb, fraction);
}
