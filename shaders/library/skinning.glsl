// Skinning, with the joints' matrices in a JointTexture: a row of four texels for each. Plain uniforms hold only about 64.

highp mat4 jointMatrix(highp sampler2D jointMatrices, highp int joint) {
    return mat4(
        texelFetch(jointMatrices, ivec2(0, joint), 0),
        texelFetch(jointMatrices, ivec2(1, joint), 0),
        texelFetch(jointMatrices, ivec2(2, joint), 0),
        texelFetch(jointMatrices, ivec2(3, joint), 0));
}

// From a skinned mesh's space to the model's: the matrices of a vertex's four joints, mixed by its weights.
highp mat4 skinMatrix(highp sampler2D jointMatrices, highp vec4 joints, highp vec4 weights) {
    return weights.x * jointMatrix(jointMatrices, int(joints.x))
        + weights.y * jointMatrix(jointMatrices, int(joints.y))
        + weights.z * jointMatrix(jointMatrices, int(joints.z))
        + weights.w * jointMatrix(jointMatrices, int(joints.w));
}
