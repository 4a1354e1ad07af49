#version 300 es
// vertex: fullscreen.vert
// Enlarges one size of the glow, for the blend stage to mix into the next.
precision highp float;

uniform highp sampler2D smaller;
uniform float fraction;

in vec2 uv;

out vec4 pixel;

void main() {
    // exercise, step 5: Output the color of smaller at uv, with fraction as its alpha.
    // hint: The pipeline blends with Blend.ALPHA, so this shader does no mixing itself.
    // hint: Make a vec4 from texture(smaller, uv).rgb and fraction.
    pixel = vec4(texture(smaller, uv).rgb, fraction);
    // starter: pixel = vec4(0.0);
    // end exercise
}
