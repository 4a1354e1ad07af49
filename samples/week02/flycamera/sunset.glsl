// The colors of the air and the water, in linear light.

const vec3 TO_SUN = normalize(vec3(-0.2, 0.135, -1.0));

// The sky in a direction, without the sun's disk. Distant things fade into it.
vec3 air(vec3 direction) {
    float height = abs(direction.y);
    vec3 color = mix(vec3(1.0, 0.48, 0.18), vec3(0.62, 0.20, 0.24), smoothstep(0.0, 0.2, height));
    color = mix(color, vec3(0.03, 0.08, 0.26), smoothstep(0.02, 0.48, height));
    float fromSun = distance(vec3(direction.x, height, direction.z), TO_SUN);
    return color + vec3(0.7, 0.42, 0.14) * exp(-7.0 * fromSun);
}

// What is left of a color after bouncing off the water. The steeper the look, the more of the depths shows.
vec3 inWater(vec3 color, vec3 direction) {
    return mix(vec3(0.01, 0.05, 0.11), color, 0.75 * exp(-2.6 * abs(direction.y)));
}
