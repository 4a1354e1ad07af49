// Noise from integer arithmetic, which every GPU does alike. The popular fract(sin(x) * 43758.0) differs between them.

// Stirs the bits of a number, so that neighbors give unrelated results.
highp uint hash(highp uint bits) {
    bits = (bits + 0x9e3779b9u) * 0x2c9277b5u;
    bits = (bits ^ (bits >> 15)) * 0x85ebca77u;
    bits = (bits ^ (bits >> 13)) * 0xc2b2ae3du;
    return bits ^ (bits >> 16);
}

// A number from 0 up to 1 that is always the same for one cell.
highp float random(highp ivec3 cell) {
    highp uvec3 bits = uvec3(cell);
    return float(hash(bits.x + hash(bits.y + hash(bits.z))) >> 8) / 16777216.0;
}

highp float random(highp ivec2 cell) {
    return random(ivec3(cell, 0));
}

// Smooth noise from 0 to 1 that passes through random(cell) at whole coordinates.
float valueNoise(vec3 point) {
    highp ivec3 cell = ivec3(floor(point));
    vec3 weight = smoothstep(0.0, 1.0, fract(point));
    float sum = 0.0;
    for (int i = 0; i < 8; i++) {
        ivec3 corner = ivec3(i, i >> 1, i >> 2) & 1;
        vec3 fraction = mix(1.0 - weight, weight, vec3(corner));
        sum += fraction.x * fraction.y * fraction.z * random(cell + corner);
    }
    return sum;
}

float valueNoise(vec2 point) {
    highp ivec2 cell = ivec2(floor(point));
    vec2 weight = smoothstep(0.0, 1.0, fract(point));
    float bottom = mix(random(cell), random(cell + ivec2(1, 0)), weight.x);
    float top = mix(random(cell + ivec2(0, 1)), random(cell + ivec2(1, 1)), weight.x);
    return mix(bottom, top, weight.y);
}

// Layers of noise, each twice as fine and half as strong as the last. From 0 to 1.
float fractalNoise(vec2 point, int layers) {
    float sum = 0.0;
    float total = 0.0;
    for (int layer = 0; layer < max(layers, 1); layer++) {
        float scale = exp2(float(layer));
        sum += valueNoise(point * scale + 17.0 * float(layer)) / scale;
        total += 1.0 / scale;
    }
    return sum / total;
}
