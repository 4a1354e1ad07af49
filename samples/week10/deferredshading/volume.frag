#version 300 es
precision highp float;
#include "gbuffer.glsl"
#include "lights.glsl"

uniform mat4 inverseViewProjection;
uniform vec3 eye;

flat in vec4 reach;
flat in vec3 glow;

out vec4 pixel;

vec3 storedPoint() {
    // exercise, step 4: Find the surface's place in the world, from this pixel's place and its stored depth.
    // hint: Divide gl_FragCoord.xy by the size of depths. With the depth, you have three numbers from 0 to 1.
    // hint: Rescale them to run from -1 to 1, add a w of 1, apply inverseViewProjection, and divide by w.
    vec3 onScreen = vec3(gl_FragCoord.xy / vec2(textureSize(depths, 0)), storedDepth());
    vec4 point = inverseViewProjection * vec4(onScreen * 2.0 - 1.0, 1.0);
    return point.xyz / point.w;
    // starter: return vec3(reach.x, reach.y - 1.0, reach.z); // Just below the light.
    // end exercise
}

void main() {
    Surface surface = Surface(storedPoint(), storedNormal(), storedColor());
    pixel = vec4(shine(Light(reach.xyz, reach.w, glow), surface, eye), 0.0);
}
