#version 300 es
// vertex: fullscreen.vert
precision highp float;
#include "color.glsl"
#include "tonemap.glsl"

uniform highp samplerCube environment;
uniform mat4 view;
uniform vec2 spread; // the tangents of half the field of view
uniform float exposure;

in vec2 uv;
out vec4 fragColor;

// A mirror ball in front of the camera shows all that lies behind it.
const vec3 BALL = vec3(0.0, 0.0, -3.6);

vec3 look(vec3 direction) {
    return linearToSrgb(tonemapAces(exposure * texture(environment, direction * mat3(view)).rgb));
}

void main() {
    vec2 screen = uv * 2.0 - 1.0;
    vec3 ray = normalize(vec3(screen * spread, -1.0));
    float nearest = dot(ray, BALL);
    float depthSquared = 1.0 - dot(BALL, BALL) + nearest * nearest;
    vec3 normal = normalize(ray * (nearest - sqrt(max(depthSquared, 0.0))) - BALL);
    float covered = clamp(depthSquared / fwidth(depthSquared), 0.0, 1.0);
    fragColor = vec4(mix(look(ray), look(reflect(ray, normal)), covered), 1.0);
}
