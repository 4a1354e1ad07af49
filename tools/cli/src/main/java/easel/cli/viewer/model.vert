#version 300 es
#include "morphing.glsl"
#include "skinning.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
#ifdef UVS
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 tangent;
#endif
#ifdef COLORS
layout(location = 4) in vec4 color;
#endif
#ifdef SECOND_UVS
layout(location = 5) in vec2 secondUv;
#endif
#ifdef SKINNED
layout(location = 6) in vec4 joints;
layout(location = 7) in vec4 weights;
uniform highp sampler2D jointMatrices;
#endif

uniform highp sampler2D morphOffsets;
uniform highp sampler2D morphWeights;
uniform float pointSize;
uniform mat4 modelView;
uniform mat4 projection;

out vec3 viewPosition;
out vec3 viewNormal;
out vec4 viewTangent;
out vec4 uvSets;
out vec4 vertexColor;

void main() {
    vec3 morphedPosition = position;
    vec3 morphedNormal = normal;
    morph(morphOffsets, morphWeights, gl_VertexID, morphedPosition, morphedNormal);
    mat4 toView = modelView;
#ifdef SKINNED
    toView *= skinMatrix(jointMatrices, joints, weights);
#endif
    viewPosition = (toView * vec4(morphedPosition, 1.0)).xyz;
    gl_Position = projection * vec4(viewPosition, 1.0);
    gl_PointSize = pointSize;

    // Brought near size 1 first, or the inverse would overflow for a model in very large or small units.
    mat3 axes = mat3(toView);
    axes /= length(axes[0]) + length(axes[1]) + length(axes[2]);
    viewNormal = normalize(transpose(inverse(axes)) * morphedNormal);
    viewTangent = vec4(0.0);
    uvSets = vec4(0.0);
    vertexColor = vec4(1.0);
#ifdef UVS
    viewTangent = vec4(axes * tangent.xyz, tangent.w);
    uvSets = uv.xyxy;
#endif
#ifdef SECOND_UVS
    uvSets.zw = secondUv;
#endif
#ifdef COLORS
    vertexColor = color;
#endif
}
