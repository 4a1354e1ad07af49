#version 300 es
precision highp float;

uniform vec3 color; // sRGB

out vec4 pixel;

void main() {
    // exercise, step 1: Output the color as it is, with an alpha of 1.
    // hint: An outline is not lit, and the color is already sRGB.
    // hint: Make a vec4 from color and 1.0.
    pixel = vec4(color, 1.0);
    // starter: pixel = vec4(1.0);
    // end exercise
}
