// Tone mapping: from linear light of any brightness to linear color between 0 and 1.

// Halves a brightness of 1, and never quite reaches white.
vec3 tonemapReinhard(vec3 light) {
    return light / (1.0 + light);
}

// Like film that is exposed for longer as the exposure grows.
vec3 tonemapExposure(vec3 light, float exposure) {
    return 1.0 - exp(-light * exposure);
}

// Krzysztof Narkowicz's fit to the ACES film curve: deeper shadows, and highlights that roll off.
vec3 tonemapAces(vec3 light) {
    return clamp(light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14), 0.0, 1.0);
}
