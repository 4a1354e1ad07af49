#version 300 es
#include "skinning.glsl"
layout(location = 0) in vec3 position;
layout(location = 2) in vec2 uv;
#ifdef SKINNED
layout(location = 6) in vec4 joints;
layout(location = 7) in vec4 weights;
uniform highp sampler2D jointMatrices;
#endif
out vec2 place;

void main() {
    place = uv;
    gl_Position = vec4(position, 1.0);
#ifdef SKINNED
    gl_Position = skinMatrix(jointMatrices, joints, weights) * gl_Position;
#endif
}
