#version 300 es
// vertex: fullscreen.vert
// From light to a picture: add the glow, expose, apply the tone curve, and encode. The order matters.
precision highp float;
#include "color.glsl"

uniform highp sampler2D scene;
uniform highp sampler2D glow;
uniform float bloomStrength;
uniform float exposure;
uniform int curve;

in vec2 uv;

out vec4 pixel;

const int REINHARD = 1;
const int ACES = 2;
const int SIDE_BY_SIDE = 3;

vec3 reinhard(vec3 x) {
    // exercise, step 2: Return Reinhard's curve: x divided by 1 + x.
    // hint: Arithmetic on a vec3 works on each channel.
    // hint: Write 1.0, not 1.
    return x / (1.0 + x);
    // starter: return x;
    // end exercise
}

// Krzysztof Narkowicz's fit to the ACES film curve. Later samples take both curves from tonemap.glsl.
vec3 aces(vec3 x) {
    // exercise, step 2: Return x (2.51 x + 0.03) divided by x (2.43 x + 0.59) + 0.14.
    // hint: The 0.14 belongs to the divisor.
    // hint: Check your formula: 1 gives 0.80.
    return x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14);
    // starter: return x;
    // end exercise
}

vec3 toneMap(vec3 light) {
    int chosen = curve == SIDE_BY_SIDE ? int(3.0 * uv.x) : curve;
    return chosen == REINHARD ? reinhard(light) : chosen == ACES ? aces(light) : light;
}

vec3 withGlow(vec3 light) {
    // exercise, step 3: Return the light plus bloomStrength times the glow at uv.
    // hint: glow is a texture that covers the screen, as scene does.
    // hint: Read it with texture(glow, uv).rgb.
    return light + bloomStrength * texture(glow, uv).rgb;
    // starter: return light;
    // end exercise
}

void main() {
    // exercise, step 1: Read the scene at uv. In this order, pass it through withGlow, multiply it by exposure, pass it
    // task: through toneMap, limit it to 1, and encode it as sRGB. The alpha is 1.
    // hint: withGlow and toneMap change nothing yet. Later steps fill them in.
    // hint: min(v, 1.0) limits each channel, and linearToSrgb encodes.
    vec3 light = exposure * withGlow(texture(scene, uv).rgb);
    vec3 color = toneMap(light);
    pixel = vec4(linearToSrgb(min(color, 1.0)), 1.0);
    // starter: pixel = vec4(uv, 0.0, 1.0);
    // end exercise
}
