// Reads the G-buffer at the pixel that is being drawn.

uniform highp sampler2D colors;
uniform highp sampler2D normals;
uniform highp sampler2D depths;

// exercise, step 2: Return this pixel's color, its unit normal with components from -1 to 1, and its depth.
// hint: gl_FragCoord.xy is the pixel, and texelFetch reads one texel by its whole-number coordinates.
// hint: Read level 0 at ivec2(gl_FragCoord.xy). Double the normal, subtract 1, and normalize it.
vec3 storedColor() {
    return texelFetch(colors, ivec2(gl_FragCoord.xy), 0).rgb;
}

vec3 storedNormal() {
    return normalize(texelFetch(normals, ivec2(gl_FragCoord.xy), 0).xyz * 2.0 - 1.0);
}

float storedDepth() {
    return texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r;
}
// starter: vec3 storedColor() { return vec3(0.0); }
// starter: vec3 storedNormal() { return vec3(0.0, 1.0, 0.0); }
// starter: float storedDepth() { return 1.0; }
// end exercise
