#include "constants.glsl"

// The point of a cube, from -1 to 1, that a place on one of its faces stands for. GL fixes this table.
vec3 onCube(int face, vec2 uv) {
    vec2 p = 2.0 * uv - 1.0;
    switch (face) {
        case 0: return vec3(1.0, -p.y, -p.x);
        case 1: return vec3(-1.0, -p.y, p.x);
        case 2: return vec3(p.x, 1.0, p.y);
        case 3: return vec3(p.x, -1.0, -p.y);
        case 4: return vec3(p.x, -p.y, 1.0);
        default: return vec3(-p.x, -p.y, -1.0);
    }
}

// One of some halfway directions around +z, which lie as densely as GGX has its mirrors facing them.
// Each is turned from the last by the golden ratio of a circle, which spreads them more evenly than chance would.
// An int is mediump in a fragment shader, and so is float(i). Where that means 16 bits, the turns would bunch up.
vec3 halfwayGgx(highp int i, highp int count, float alpha) {
    float fraction = (float(i) + 0.5) / float(count);
    float cosineSquared = (1.0 - fraction) / (1.0 + (alpha * alpha - 1.0) * fraction);
    float turn = 2.0 * PI * fract(0.618034 * float(i));
    return vec3(sqrt(max(1.0 - cosineSquared, 0.0)) * vec2(cos(turn), sin(turn)), sqrt(cosineSquared));
}
