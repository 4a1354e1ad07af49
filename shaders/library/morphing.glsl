// Morph targets, from a model's MorphTextures. In a vertex shader, pass gl_VertexID as the vertex.

// The offsets fill their texture row after row.
highp vec3 morphOffset(highp sampler2D morphOffsets, highp int texel) {
    highp int width = textureSize(morphOffsets, 0).x;
    return texelFetch(morphOffsets, ivec2(texel % width, texel / width), 0).xyz;
}

// Adds each target's offsets, times its weight, to a position and a normal. Do it before skinning.
void morph(
        highp sampler2D morphOffsets,
        highp sampler2D morphWeights,
        highp int vertex,
        inout highp vec3 position,
        inout highp vec3 normal) {
    highp int targets = textureSize(morphWeights, 0).x;
    for (highp int target = 0; target < targets; target++) {
        highp float weight = texelFetch(morphWeights, ivec2(target, 0), 0).x;
        if (weight != 0.0) {
            highp int texel = 2 * (vertex * targets + target);
            position += weight * morphOffset(morphOffsets, texel);
            normal += weight * morphOffset(morphOffsets, texel + 1);
        }
    }
}
