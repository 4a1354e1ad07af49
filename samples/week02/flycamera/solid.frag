#version 300 es
precision highp float;
#include "color.glsl"
#include "sunset.glsl"

uniform vec3 color;
uniform vec3 eye;
uniform bool mirrored;

in vec3 worldPoint;
in vec3 facing;

out vec4 pixel;

void main() {
    vec3 normal = normalize(facing);
    vec3 light = vec3(0.42, 0.36, 0.55) + 0.16 * normal.y
        + vec3(1.3, 1.2, 0.6) * max(dot(normal, normalize(vec3(-1.0, 0.2, 0.15))), 0.0);

    vec3 direction = normalize(worldPoint - eye);
    float haze = 1.0 - exp(-pow(distance(worldPoint, eye) / 85.0, 2.0));
    vec3 seen = mix(color * light, vec3(0.42, 0.45, 0.95) * air(direction), haze);
    pixel = vec4(linearToSrgb(mirrored ? inWater(seen, direction) : seen), 1.0);
}
