// From an amount of light to the number that makes a screen give off that much. Later samples use color.glsl's.
float encodeSrgb(float light) {
    // exercise: Write the sRGB curve. Up to a light of 0.0031308, it is 12.92 times the light.
    // task: Above that, raise the light to the power 1 / 2.4, multiply by 1.055, and subtract 0.055.
    // task: The straight piece changes a few dark pixels by at most 3 of 255, so the check may not notice if it is missing.
    // hint: Check your formula: 0 gives 0, 0.5 gives 0.735, and 1 gives 1.
    // hint: The power is pow(light, 1.0 / 2.4). Every number needs its decimal point.
    if (light <= 0.0031308) {
        return 12.92 * light;
    }
    return 1.055 * pow(light, 1.0 / 2.4) - 0.055;
    // starter: return light;
    // end exercise
}

vec3 encodeSrgb(vec3 light) {
    return vec3(encodeSrgb(light.r), encodeSrgb(light.g), encodeSrgb(light.b));
}
