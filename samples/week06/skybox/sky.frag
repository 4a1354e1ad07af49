#version 300 es
precision highp float;
#include "color.glsl"

uniform samplerCube sky;

in vec3 direction;

out vec4 pixel;

void main() {
    // exercise, step 1: Read the cube map in the direction, and output that color as sRGB, with an alpha of 1.
    // hint: texture() takes a vec3 when its sampler is a samplerCube.
    // hint: Pass texture(sky, direction).rgb through linearToSrgb.
    pixel = vec4(linearToSrgb(texture(sky, direction).rgb), 1.0);
    // starter: pixel = vec4(1.0);
    // end exercise
}
