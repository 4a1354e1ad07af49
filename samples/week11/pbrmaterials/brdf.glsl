// The Cook-Torrance BRDF. N is the normal, L points to the light, V to the eye, and H is halfway between L and V.
#include "constants.glsl"

// D: how densely the tiny mirrors face H. Only those that do can mirror the light into the eye.
float distribution(float nDotH, float alpha) {
    // exercise: Write the GGX distribution.
    float spread = nDotH * nDotH * (alpha * alpha - 1.0) + 1.0;
    return alpha * alpha / (PI * spread * spread);
    // starter: return 1.0 / PI;
    // end exercise
}

// The fraction of mirrors that neither hide nor shade each other, after Smith, divided by 4 (N.L) (N.V).
float visibility(float nDotL, float nDotV, float alpha) {
    float fromLight = nDotV * sqrt(mix(nDotL * nDotL, 1.0, alpha * alpha));
    float fromEye = nDotL * sqrt(mix(nDotV * nDotV, 1.0, alpha * alpha));
    return 0.5 / (fromLight + fromEye);
}

// F: the fraction of light that a mirror reflects. It rises to 1 at a glancing angle.
vec3 fresnel(float cosine, vec3 headOn) {
    return mix(headOn, vec3(1.0), pow(max(1.0 - cosine, 0.0), 5.0));
}

struct Reflection {
    float d;
    float v;
    vec3 f;
    vec3 specular;
    vec3 diffuse;
};

Reflection brdf(vec3 n, vec3 l, vec3 v, vec3 baseColor, float metallic, float roughness) {
    vec3 h = normalize(l + v);
    float nDotL = max(dot(n, l), 0.0001);
    float nDotV = max(dot(n, v), 0.0001);
    float alpha = max(roughness * roughness, 0.01);

    Reflection r;
    r.d = distribution(max(dot(n, h), 0.0), alpha);
    r.v = visibility(nDotL, nDotV, alpha);
    r.f = fresnel(dot(h, v), mix(vec3(0.04), baseColor, metallic));
    r.specular = r.d * r.v * r.f;

    // Diffuse light crosses the surface twice, and cannot also be what was mirrored. 0.914 is the mean share that
    // crosses: the rest falls back inside, and tries again.
    vec3 crossing = (1.0 - fresnel(nDotL, vec3(0.04))) * (1.0 - fresnel(nDotV, vec3(0.04))) / 0.914;
    r.diffuse = (1.0 - metallic) * crossing * baseColor / PI;
    return r;
}
