#version 300 es
// vertex: fullscreen.vert
precision highp float;
#include "color.glsl"
#include "sunset.glsl"

uniform mat4 view;
uniform mat4 projection;
uniform vec3 eye;
uniform float time;

in vec2 uv;

out vec4 pixel;

// 1 below a line of hills and 0 above it, with an edge one pixel wide.
float hills(vec3 direction, float height, float seed) {
    float around = atan(direction.x, -direction.z);
    float outline = 1.0 + 0.5 * sin(4.0 * around + seed) + 0.25 * sin(11.0 * around + 2.0 * seed)
        + 0.08 * sin(29.0 * around + seed);
    float inside = height * outline - abs(direction.y);
    return clamp(inside / max(fwidth(direction.y), 1e-4) + 0.5, 0.0, 1.0);
}

void main() {
    // The camera, backward: from a pixel to the direction in the world that it looks in.
    vec2 slope = (uv * 2.0 - 1.0) / vec2(projection[0][0], projection[1][1]);
    vec3 direction = normalize(transpose(mat3(view)) * vec3(slope, -1.0));
    bool water = direction.y < 0.0;

    vec2 onWater = eye.xz + direction.xz * eye.y / max(-direction.y, 0.001);
    float ripple = sin(5.0 * onWater.y + 2.0 * sin(0.9 * onWater.x) + time) + sin(2.3 * onWater.y - 1.3 * onWater.x - time);
    vec3 seen = normalize(vec3(direction.x, abs(direction.y) * (water ? 1.0 + 0.5 * direction.y * ripple : 1.0), direction.z));

    vec3 color = air(seen);
    color = mix(vec3(1.6, 1.2, 0.7), color, smoothstep(0.038, 0.042, distance(seen, TO_SUN)));
    color = mix(color, vec3(0.36, 0.13, 0.26), 0.5 * hills(seen, 0.075, 1.0));
    color = mix(color, vec3(0.17, 0.08, 0.22), 0.6 * hills(seen, 0.032, 4.0));
    pixel = vec4(linearToSrgb(water ? inWater(color, direction) : color), 1.0);
}
