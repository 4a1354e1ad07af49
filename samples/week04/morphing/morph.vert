#version 300 es

uniform highp sampler2D morphOffsets; // for each vertex and each target, two texels: position, then normal
uniform highp sampler2D morphWeights; // one row, with a texel for each target
uniform mat4 model;
uniform mat4 viewProjection;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 4) in vec4 color;

out vec3 facing;
out vec3 paint;

// The offsets fill their texture row after row.
vec3 offsetAt(int texel) {
    int width = textureSize(morphOffsets, 0).x;
    return texelFetch(morphOffsets, ivec2(texel % width, texel / width), 0).xyz;
}

void main() {
    vec3 morphedPosition = position;
    vec3 morphedNormal = normal;
    int targets = textureSize(morphWeights, 0).x;
    for (int target = 0; target < targets; target++) {
        float weight = texelFetch(morphWeights, ivec2(target, 0), 0).x;
        int texel = 2 * (gl_VertexID * targets + target);
        // exercise: Add this target's offsets, times its weight, to morphedPosition and morphedNormal.
        // hint: offsetAt(texel) is the position's offset. The starter multiplies it by 0.
        // hint: The normal's offset is in the next texel, texel + 1.
        morphedPosition += weight * offsetAt(texel);
        morphedNormal += weight * offsetAt(texel + 1);
        // starter: morphedPosition += 0.0 * weight * offsetAt(texel);
        // end exercise
    }
    facing = mat3(model) * morphedNormal;
    paint = color.rgb;
    gl_Position = viewProjection * model * vec4(morphedPosition, 1.0);
}
