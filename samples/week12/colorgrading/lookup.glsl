uniform highp sampler3D table;

vec3 lookUp(vec3 color) {
    // exercise: Return the RGB that the table holds for this color. The value 0 belongs in the middle of the
    // task: first texel, and 1 in the middle of the last.
    // hint: textureSize gives N, the number of texels on a side. Texel i has its middle at (i + 0.5) / N.
    // hint: Multiply the color by N - 1, add 0.5, and divide by N. Then call texture.
    float size = float(textureSize(table, 0).x);
    return texture(table, (color * (size - 1.0) + 0.5) / size).rgb;
    // starter: return color;
    // end exercise
}
