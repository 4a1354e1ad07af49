#version 300 es
precision highp float;
#include "color.glsl"
#include "footprints.glsl"
#include "lighting.glsl"
#include "tonemap.glsl"

uniform sampler2D colorMap;
uniform sampler2D normalMap;
uniform sampler2D roughnessMap;
uniform vec2 tilt;   // multiplies the map's x and y
uniform float split; // in pixels from the left
uniform int view;
uniform vec3 lamp;
uniform vec3 eye;

in vec3 worldPosition;
in vec3 worldNormal;
in vec4 worldTangent;
in vec2 texturePoint;

out vec4 pixel;

const int LIT_WITHOUT_COLOR = 1;
const int NORMALS = 2;
const int TANGENTS = 3;

vec3 mappedNormal(vec3 normal) {
    // exercise: Read normalMap at texturePoint, unpack it to the range -1 to 1, and multiply its x and y by tilt.
    // task: Take it from tangent space to the world, and return it with length 1.
    // task: The tangent is worldTangent.xyz, made perpendicular to normal and of length 1.
    // task: The bitangent is cross(normal, tangent) times worldTangent.w.
    // hint: A stored value c stands for 2 * c - 1.
    // hint: To make t perpendicular to n, subtract n * dot(t, n) from it.
    // hint: mat3(tangent, bitangent, normal) takes a vector from tangent space to the world.
    vec3 local = texture(normalMap, texturePoint).xyz * 2.0 - 1.0;
    local.xy *= tilt;
    // Interpolation has bent the tangent a little, so it is made perpendicular again.
    vec3 tangent = normalize(worldTangent.xyz - normal * dot(worldTangent.xyz, normal));
    vec3 bitangent = cross(normal, tangent) * worldTangent.w;
    return normalize(mat3(tangent, bitangent, normal) * local);
    // starter: return normal;
    // end exercise
}

vec3 lit(vec3 paint, float roughness, vec3 normal, vec3 toLight) {
    float gloss = 1.0 - roughness;
    float highlight = blinnPhong(normal, toLight, normalize(eye - worldPosition), exp2(2.0 + 6.0 * gloss));
    return lambert(normal, toLight) * (paint + 1.2 * gloss * gloss * gloss * highlight);
}

void main() {
    vec3 meshNormal = normalize(worldNormal);
    vec3 normal = mix(meshNormal, mappedNormal(meshNormal), step(split, gl_FragCoord.x));
    vec3 paint = view == LIT_WITHOUT_COLOR ? vec3(0.3) : texture(colorMap, texturePoint).rgb;
    float roughness = texture(roughnessMap, texturePoint).r;

    vec3 toLamp = lamp - worldPosition;
    vec3 lamplight = vec3(9.0, 6.6, 4.0) * attenuation(length(toLamp), 6.5);
    vec3 light = lamplight * lit(paint, roughness, normal, normalize(toLamp));
    light += vec3(0.07, 0.17, 0.38) * lit(paint, roughness, normal, normalize(vec3(-0.9, 0.15, 0.5)));
    light += vec3(0.03, 0.035, 0.06) * paint;
    vec3 color = linearToSrgb(tonemapExposure(light * openness(worldPosition), 1.3));

    if (view == NORMALS || view == TANGENTS) {
        color = 0.5 + 0.5 * (view == NORMALS ? normal : normalize(worldTangent.xyz));
    }
    float line = split > 0.0 ? max(1.0 - abs(gl_FragCoord.x - split), 0.0) : 0.0;
    pixel = vec4(mix(color, vec3(1.0), line), 1.0);
}
