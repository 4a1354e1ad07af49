// The Cook-Torrance BRDF. N is the normal, L points to the light, V to the eye, and H is halfway between L and V.
#include "constants.glsl"

const vec3 PAINT_F0 = vec3(0.04);  // The fraction of light that a non-metal mirrors head on.
const float MEAN_CROSSING = 0.914; // The mean fraction that crosses its surface. The rest falls back and tries again.

// D: how densely the tiny mirrors face H. Only those that do can mirror the light into the eye.
float distribution(float nDotH, float alpha) {
    // exercise, step 3: Return GGX: alpha^2 / (PI * (nDotH^2 * (alpha^2 - 1) + 1)^2).
    // hint: ^ is not a power in GLSL. Multiply a number by itself.
    // hint: Put the inner bracket in a variable first. With an alpha of 1, the result must be 1 / PI.
    float spread = nDotH * nDotH * (alpha * alpha - 1.0) + 1.0;
    return alpha * alpha / (PI * spread * spread);
    // starter: return 0.0;
    // end exercise
}

// The fraction of mirrors that neither hide nor shade each other, after Smith, divided by 4 (N.L) (N.V).
float visibility(float nDotL, float nDotV, float alpha) {
    // exercise, step 4: Return 0.5 / (nDotV * s(nDotL) + nDotL * s(nDotV)),
    // task: where s(c) is the square root of c^2 * (1 - alpha^2) + alpha^2.
    // hint: Each cosine is multiplied by the root of the other one. If both are 1, the result is 0.25.
    // hint: s(c) is sqrt(mix(c * c, 1.0, alpha * alpha)).
    float fromLight = nDotV * sqrt(mix(nDotL * nDotL, 1.0, alpha * alpha));
    float fromEye = nDotL * sqrt(mix(nDotV * nDotV, 1.0, alpha * alpha));
    return 0.5 / (fromLight + fromEye);
    // starter: return 0.25;
    // end exercise
}

// F: the fraction of light that a mirror reflects. It rises to 1 at a glancing angle.
vec3 fresnel(float cosine, vec3 headOn) {
    // exercise, step 5: Return Schlick's formula: headOn + (1 - headOn) * (1 - cosine)^5.
    // hint: This blends from headOn to white, so mix can do it.
    // hint: pow is undefined for a negative base. Use max to keep 1 - cosine at 0 or above.
    return mix(headOn, vec3(1.0), pow(max(1.0 - cosine, 0.0), 5.0));
    // starter: return headOn;
    // end exercise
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
    // exercise, step 3: Set r.d, r.v and r.f with the three functions above, and r.specular to their product.
    // task: Fresnel's cosine is H.V. Its headOn blends from PAINT_F0 to baseColor as metallic goes from 0 to 1.
    r.d = distribution(max(dot(n, h), 0.0), alpha);
    r.v = visibility(nDotL, nDotV, alpha);
    r.f = fresnel(dot(h, v), mix(PAINT_F0, baseColor, metallic));
    r.specular = r.d * r.v * r.f;
    // starter: r.d = r.v = 0.0;
    // starter: r.f = r.specular = vec3(0.0);
    // end exercise

    // exercise, step 2: Set r.diffuse to baseColor over PI, times 1 - metallic.
    r.diffuse = (1.0 - metallic) * baseColor / PI;
    // starter: r.diffuse = vec3(0.0);
    // end exercise

    // exercise, step 5: Multiply r.diffuse by 1 - fresnel(nDotL, PAINT_F0), and by the same for nDotV.
    // task: Divide it by MEAN_CROSSING.
    // Diffuse light crosses the surface twice, and cannot also be what was mirrored.
    r.diffuse *= (1.0 - fresnel(nDotL, PAINT_F0)) * (1.0 - fresnel(nDotV, PAINT_F0)) / MEAN_CROSSING;
    // end exercise

    return r;
}
