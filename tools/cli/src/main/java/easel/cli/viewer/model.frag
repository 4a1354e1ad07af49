#version 300 es
// variant: UVS
// variant: UVS SECOND_UVS
// variant: COLORS
// variant: UVS COLORS
// variant: UVS SECOND_UVS COLORS
// variant: SKINNED
// variant: UVS SKINNED
// variant: UVS SECOND_UVS SKINNED
// variant: COLORS SKINNED
// variant: UVS COLORS SKINNED
// variant: UVS SECOND_UVS COLORS SKINNED
precision highp float;
#include "color.glsl"
#include "lighting.glsl"

struct Surface {
    vec4 baseColor;
    vec3 emissive;
    float metallic;
    float roughness;
    float normalScale;
    float occlusionStrength;
    float alphaCutoff;
    bool blended;
    bool unlit;
    int secondUvSlots; // a bit for each map below that uses the second set
};

uniform Surface surface;
uniform sampler2D baseColorMap;
uniform sampler2D normalMap;
uniform sampler2D metallicMap;
uniform sampler2D roughnessMap;
uniform sampler2D occlusionMap;
uniform sampler2D emissiveMap;
uniform sampler2D opacityMap;

in vec3 viewPosition;
in vec3 viewNormal;
in vec4 viewTangent;
in vec4 uvSets;
in vec4 vertexColor;
out vec4 fragColor;

// A studio's three lights. They are in view space, so they follow the camera and no side is ever dark.
const vec3 KEY = normalize(vec3(-0.55, 0.65, 0.55));
const vec3 FILL = normalize(vec3(0.8, 0.05, 0.55));
const vec3 RIM = normalize(vec3(0.45, 0.5, -0.75));

vec4 lookUp(sampler2D map, int slot) {
    return texture(map, (surface.secondUvSlots >> slot & 1) == 1 ? uvSets.zw : uvSets.xy);
}

// The room around them, which gives metals something to mirror: a bright ceiling, a dark floor and a soft box.
vec3 room(vec3 direction, float blur) {
    float edge = 0.06 + blur;
    vec3 walls = mix(vec3(0.11, 0.10, 0.09), vec3(0.50, 0.53, 0.58), smoothstep(-edge, edge, direction.y + 0.1));
    float box = smoothstep(0.86 - edge, 0.86 + edge, dot(direction, KEY));
    return walls * (1.0 + 0.3 * direction.y) + mix(1.6, 0.2, blur) * box;
}

vec3 shadingNormal() {
    vec3 normal = normalize(viewNormal);
    vec3 bump = (lookUp(normalMap, 1).xyz * 2.0 - 1.0) * vec3(vec2(surface.normalScale), 1.0);
    vec3 tangent = viewTangent.xyz - normal * dot(normal, viewTangent.xyz);
    if (dot(tangent, tangent) > 1e-12) {
        tangent = normalize(tangent);
        normal = normalize(mat3(tangent, cross(normal, tangent) * sign(viewTangent.w), normal) * bump);
    }
    return gl_FrontFacing ? normal : -normal;
}

// Leaves all but the brightest colors as they are, so that a material looks as it was painted.
vec3 rollOff(vec3 light) {
    float peak = max(light.r, max(light.g, light.b));
    if (peak < 0.75) {
        return light;
    }
    float eased = 1.0 - 0.0625 / (peak - 0.5);
    return mix(light * eased / peak, vec3(eased), 1.0 - 1.0 / (1.0 + 0.15 * (peak - eased)));
}

void main() {
    vec4 base = surface.baseColor * vertexColor * lookUp(baseColorMap, 0);
    base.a *= lookUp(opacityMap, 6).r;
    vec3 normal = shadingNormal();
    float metallic = surface.metallic * lookUp(metallicMap, 2).b;
    float roughness = clamp(surface.roughness * lookUp(roughnessMap, 3).g, 0.12, 1.0);
    float occlusion = mix(1.0, lookUp(occlusionMap, 4).r, surface.occlusionStrength);
    vec3 light = surface.emissive * lookUp(emissiveMap, 5).rgb;
    if (base.a < surface.alphaCutoff) {
        discard;
    }

    vec3 toEye = normalize(-viewPosition);
    light += vec3(2.0, 1.9, 1.75) * cookTorrance(normal, KEY, toEye, base.rgb, metallic, roughness);
    light += vec3(0.5, 0.56, 0.66) * cookTorrance(normal, FILL, toEye, base.rgb, metallic, roughness);
    light += vec3(1.2) * cookTorrance(normal, RIM, toEye, base.rgb, metallic, roughness);
    vec3 headOn = mix(vec3(0.04), base.rgb, metallic);
    vec3 mirrored = mix(fresnelSchlick(abs(dot(normal, toEye)), headOn), headOn, roughness);
    vec3 ambient = mirrored * room(reflect(-toEye, normal), roughness * roughness);
    ambient += (1.0 - mirrored) * (1.0 - metallic) * base.rgb * room(normal, 1.0);
    light += occlusion * ambient;

    fragColor = vec4(linearToSrgb(surface.unlit ? base.rgb : rollOff(light)), surface.blended ? base.a : 1.0);
}
