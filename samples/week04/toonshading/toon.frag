#version 300 es
// vertex: placed.vert
precision highp float;
#include "color.glsl"
#include "lighting.glsl"

uniform highp sampler2D ramps;
uniform float ramp; // which row
uniform float hardness; // of the highlight
uniform vec3 paint;
uniform vec3 toSun;
uniform vec3 eye;

in vec3 worldPoint;
in vec3 facing;

out vec4 pixel;

vec3 rampLight(vec3 normal) {
    // exercise, step 1: Return the color of ramps at (u, v). v is the uniform ramp.
    // task: u goes from 0 to 1 as the cosine between the normal and toSun goes from -1 to 1.
    // hint: The cosine is a dot product. Which multiplication and addition take -1 to 0, and 1 to 1?
    // hint: u is 0.5 + 0.5 * cosine. Pass vec2(u, ramp) to texture, and take .rgb.
    float cosine = dot(normal, toSun);
    return texture(ramps, vec2(0.5 + 0.5 * cosine, ramp)).rgb;
    // starter: return vec3(0.7);
    // end exercise
}

void main() {
    vec3 normal = normalize(facing);
    float shine = blinnPhong(normal, toSun, normalize(eye - worldPoint), 70.0);
    float spot = smoothstep(0.45, 0.55, shine);
    pixel = vec4(linearToSrgb(paint * rampLight(normal) + 0.6 * mix(shine, spot, hardness)), 1.0);
}
