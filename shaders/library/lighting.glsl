// Lighting models. Every direction has length 1 and points away from the surface.
#include "constants.glsl"

// The fraction of a light that falls on a surface.
float lambert(vec3 normal, vec3 toLight) {
    return max(dot(normal, toLight), 0.0);
}

// Phong's highlight: how near the eye is to the mirrored light.
float phong(vec3 normal, vec3 toLight, vec3 toEye, float shininess) {
    float alignment = dot(reflect(-toLight, normal), toEye);
    return dot(normal, toLight) > 0.0 && alignment > 0.0 ? pow(alignment, shininess) : 0.0;
}

// Blinn's highlight: how near the normal is to halfway between the light and the eye.
float blinnPhong(vec3 normal, vec3 toLight, vec3 toEye, float shininess) {
    float alignment = dot(normal, normalize(toLight + toEye));
    return dot(normal, toLight) > 0.0 && alignment > 0.0 ? pow(alignment, shininess) : 0.0;
}

// The inverse-square law, eased so that it is finite at the light and reaches 0 at the range.
float attenuation(float lightDistance, float range) {
    float reach = lightDistance / range;
    float fade = clamp(1.0 - reach * reach * reach * reach, 0.0, 1.0);
    return fade * fade / (1.0 + lightDistance * lightDistance);
}

// Schlick's Fresnel term: the fraction of light that is mirrored, given the fraction when seen head on.
vec3 fresnelSchlick(float cosine, vec3 headOn) {
    float grazing = clamp(1.0 - cosine, 0.0, 1.0);
    float squared = grazing * grazing;
    return mix(headOn, vec3(1.0), squared * squared * grazing);
}

// GGX: how densely a rough surface's microfacets face the halfway direction.
float distributionGgx(float normalDotHalfway, float roughness) {
    float alpha = max(roughness * roughness, 0.002);
    float spread = mix(1.0, alpha * alpha, min(normalDotHalfway * normalDotHalfway, 1.0));
    return alpha * alpha / (PI * spread * spread);
}

// Smith's term with Schlick's fit for direct light: the fraction of microfacets that both the light and the eye see.
float geometrySmith(float normalDotLight, float normalDotEye, float roughness) {
    float k = (roughness + 1.0) * (roughness + 1.0) / 8.0;
    vec2 cosines = max(vec2(normalDotLight, normalDotEye), 0.0);
    vec2 seen = cosines / (cosines * (1.0 - k) + k);
    return seen.x * seen.y;
}

// What a metallic-roughness surface sends to the eye from a light of brightness 1, the cosine included.
vec3 cookTorrance(vec3 normal, vec3 toLight, vec3 toEye, vec3 baseColor, float metallic, float roughness) {
    float normalDotLight = dot(normal, toLight);
    if (normalDotLight <= 0.0) {
        return vec3(0.0);
    }
    float normalDotEye = max(dot(normal, toEye), 0.0001);
    vec3 halfway = normalize(toLight + toEye);
    vec3 headOn = mix(vec3(0.04), baseColor, metallic);
    vec3 fresnel = fresnelSchlick(dot(halfway, toEye), headOn);
    float facets = distributionGgx(dot(normal, halfway), roughness) * geometrySmith(normalDotLight, normalDotEye, roughness);
    // What the whole surface mirrors toward the eye, from any light, is not left to be diffuse.
    vec3 diffuse = (1.0 - fresnelSchlick(normalDotEye, headOn)) * (1.0 - metallic) * baseColor / PI;
    return diffuse * normalDotLight + fresnel * facets / (4.0 * normalDotEye);
}
