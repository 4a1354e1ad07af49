#version 300 es
// vertex: surface.vert
precision highp float;
#include "color.glsl"
#include "daylight.glsl"

uniform vec3 paint;
uniform vec3 eye;
uniform float near;
uniform float far;
uniform float depthSteps;
uniform bool showDepth;
uniform bool linearDepth;

in vec3 worldPosition;
in vec3 worldNormal;

out vec4 pixel;

// Undoes the projection: from a stored depth, between 0 and 1, to the distance along the view.
float viewDistance(float depth) {
    // exercise: Return the distance z. Depth is (1/near - 1/z) / (1/near - 1/far), so solve that for z.
    // hint: Check your formula: a depth of 0 must give near, and a depth of 1 must give far.
    // hint: Find 1/z first. It runs in a straight line from 1/near to 1/far.
    // hint: mix(1.0 / near, 1.0 / far, depth) is 1/z.
    return 1.0 / mix(1.0 / near, 1.0 / far, depth);
    // starter: return mix(near, far, depth);
    // end exercise
}

void main() {
    // The backbuffer has 24 bits of depth. Rounding to fewer shows in a small scene what 24 do in a large one.
    float depth = round(gl_FragCoord.z * depthSteps) / depthSteps;
    gl_FragDepth = depth;

    vec3 normal = normalize(worldNormal);
    vec3 toEye = normalize(eye - worldPosition);
    if (showDepth) {
        float farness = linearDepth ? (viewDistance(depth) - 5.0) / 8.0 : depth;
        pixel = vec4(mix(vec3(1.0, 0.96, 0.88), vec3(0.1, 0.12, 0.22), clamp(farness, 0.0, 1.0)), 1.0);
    } else if (gl_FrontFacing) {
        pixel = vec4(linearToSrgb(inDaylight(paint, 0.15, normal, toEye)), 1.0);
    } else {
        // A back face's normal points away from the eye, so it is turned around.
        vec3 violet = mix(paint, vec3(0.3, 0.14, 0.75), 0.6);
        pixel = vec4(linearToSrgb(violet * (0.06 + 0.9 * lambert(-normal, toEye))), 1.0);
    }
}
