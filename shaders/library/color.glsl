// Color spaces. Light adds up in linear color; screens and most image files use sRGB.

vec3 srgbToLinear(vec3 srgb) {
    vec3 curve = pow((max(srgb, 0.0) + 0.055) / 1.055, vec3(2.4));
    return mix(curve, srgb / 12.92, lessThanEqual(srgb, vec3(0.04045)));
}

// The last step before the screen: Easel's backbuffer stores exactly what a shader writes.
vec3 linearToSrgb(vec3 color) {
    vec3 curve = 1.055 * pow(max(color, 0.0), vec3(1.0 / 2.4)) - 0.055;
    return mix(curve, color * 12.92, lessThanEqual(color, vec3(0.0031308)));
}

// How bright a linear color looks.
float luminance(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

// Hue, saturation and value each run from 0 to 1. Hue 0 is red, and hues repeat.
vec3 hsvToRgb(vec3 hsv) {
    vec3 fromOpposite = abs(fract(hsv.x - vec3(0.0, 1.0, 2.0) / 3.0) * 6.0 - 3.0);
    vec3 pure = clamp(fromOpposite - 1.0, 0.0, 1.0);
    return hsv.z * mix(vec3(1.0), pure, hsv.y);
}
