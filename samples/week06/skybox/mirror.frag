#version 300 es
// vertex: placed.vert
precision highp float;
#include "color.glsl"

uniform samplerCube sky;
uniform vec3 eye;
uniform vec3 tint;

in vec3 worldPoint;
in vec3 facing;

out vec4 pixel;

void main() {
    // exercise, step 4: Set mirrored to the color of the sky along the reflected view ray. The normal is facing.
    // hint: The ray goes from the eye to worldPoint. That is the opposite of the vector that lighting uses.
    // hint: reflect(ray, normal) needs a normal of length 1, so normalize facing.
    vec3 ray = normalize(worldPoint - eye);
    vec3 mirrored = texture(sky, reflect(ray, normalize(facing))).rgb;
    // starter: vec3 mirrored = vec3(0.2 + 0.15 * normalize(facing).y);
    // end exercise
    pixel = vec4(linearToSrgb(tint * mirrored), 1.0);
}
