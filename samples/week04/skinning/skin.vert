#version 300 es
#include "color.glsl"

uniform highp sampler2D jointMatrices; // a row for each joint, whose four texels are its matrix's columns
uniform mat4 model;
uniform mat4 viewProjection;
uniform bool showWeights;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 4) in vec4 color;
layout(location = 6) in vec4 joints; // the numbers of up to four joints
layout(location = 7) in vec4 weights; // how much the vertex follows each; they add up to 1

out vec3 worldPoint;
out vec3 facing;
out vec3 paint;

mat4 jointMatrix(float joint) {
    int row = int(joint);
    return mat4(
        texelFetch(jointMatrices, ivec2(0, row), 0),
        texelFetch(jointMatrices, ivec2(1, row), 0),
        texelFetch(jointMatrices, ivec2(2, row), 0),
        texelFetch(jointMatrices, ivec2(3, row), 0));
}

mat4 skinMatrix() {
    // exercise: Return the sum of the matrices of this vertex's four joints, each times its weight.
    // hint: jointMatrix(joints.x) is the first joint's matrix, and weights.x is its weight.
    // hint: GLSL can multiply a mat4 by a float, and add two of them. Sum the terms for x, y, z and w.
    return weights.x * jointMatrix(joints.x) + weights.y * jointMatrix(joints.y)
        + weights.z * jointMatrix(joints.z) + weights.w * jointMatrix(joints.w);
    // starter: return mat4(1.0);
    // end exercise
}

vec3 weightColor() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        sum += weights[i] * hsvToRgb(vec3(0.382 * joints[i], 0.8, 0.95));
    }
    return sum;
}

void main() {
    mat4 posed = model * skinMatrix();
    worldPoint = (posed * vec4(position, 1.0)).xyz;
    facing = mat3(posed) * normal;
    paint = showWeights ? weightColor() : color.rgb;
    gl_Position = viewProjection * vec4(worldPoint, 1.0);
}
