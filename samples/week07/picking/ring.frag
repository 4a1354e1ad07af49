#version 300 es
// vertex: placed.vert
precision highp float;

#include "color.glsl"
#include "daylight.glsl"

uniform vec3 paint;
uniform vec3 eye;

in vec3 worldPoint;
in vec3 facing;

out vec4 pixel;

void main() {
    pixel = vec4(linearToSrgb(inDaylight(paint, 0.5, normalize(facing), normalize(eye - worldPoint))), 1.0);
}
