#version 300 es
// vertex: fullscreen.vert
precision highp float;
#include "color.glsl"

uniform sampler2D scene;
uniform int choice; // an effect from 1 to 6, or 0 for all of them side by side
uniform float spread; // scales the distance between a kernel's samples
uniform float strength;

in vec2 uv;

out vec4 pixel;

// Weights that add up to 1 keep the picture's brightness. Those that add up to 0 leave only its changes.
const float SHARPEN[9] = float[](
     0.0, -1.0,  0.0,
    -1.0,  5.0, -1.0,
     0.0, -1.0,  0.0);
const float BLUR[9] = float[](
    0.0625, 0.125, 0.0625,
    0.125,  0.25,  0.125,
    0.0625, 0.125, 0.0625);
const float SLOPE_X[9] = float[](
    -1.0,  0.0,  1.0,
    -2.0,  0.0,  2.0,
    -1.0,  0.0,  1.0);
const float SLOPE_Y[9] = float[](
     1.0,  2.0,  1.0,
     0.0,  0.0,  0.0,
    -1.0, -2.0, -1.0);

// The weighted sum of 3 by 3 samples around this pixel. Their spacing is a fraction of the picture's height.
vec3 convolve(float kernel[9], float spacing) {
    vec2 size = vec2(textureSize(scene, 0));
    vec2 apart = spread * spacing * size.y / size;
    // exercise: Add up the nine samples, each times its weight. Weight 0 is at the top left, and 4 in the middle.
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 9; i++) {
        sum += kernel[i] * textureLod(scene, uv + apart * vec2(i % 3 - 1, 1 - i / 3), 0.0).rgb;
    }
    return sum;
    // starter: return texture(scene, uv).rgb;
    // end exercise
}

// Sobel's edges: bright where the picture changes steeply, in any direction. Gentle slopes and rounding stay dark.
vec3 edges() {
    vec3 x = convolve(SLOPE_X, 1.0 / 360.0);
    vec3 y = convolve(SLOPE_Y, 1.0 / 360.0);
    return 0.3 * (x * x + y * y) + vec3(0.004, 0.005, 0.015);
}

vec3 process(int effect, vec3 color) {
    switch (effect) {
        case 2: return vec3(luminance(color));
        case 3: return srgbToLinear(1.0 - linearToSrgb(color)); // The opposite to the eye, not in amount of light.
        case 4: return convolve(SHARPEN, 1.0 / 360.0);
        case 5: return convolve(BLUR, 2.5 / 360.0);
        case 6: return edges();
        default: return color;
    }
}

void main() {
    float strip = clamp(6.0 * uv.x - 0.5 * (uv.y - 0.5), 0.5, 5.5); // Six slanted strips, one for each whole number.
    vec3 original = texture(scene, uv).rgb;
    vec3 color = mix(original, process(choice == 0 ? int(strip) + 1 : choice, original), strength);

    float divider = choice == 0 ? 1.0 - smoothstep(0.008, 0.02, abs(strip - round(strip))) : 0.0;
    pixel = vec4(linearToSrgb(mix(color, vec3(1.0), divider)), 1.0);
}
