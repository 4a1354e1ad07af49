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
    // exercise, step 3: Add up nine samples of the scene, each times its weight. Weight 4 belongs to the sample at uv.
    // task: The weights run in rows from the top left. Neighbors are apart.x across and apart.y up from each other.
    // hint: Weight i is in column i % 3 and row i / 3. Rows count downward, but v counts upward.
    // hint: Its sample is at uv + apart * vec2(i % 3 - 1, 1 - i / 3).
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
    const float SPACING = 1.0 / 360.0;
    const float GAIN = 0.3;
    const vec3 BACKGROUND = vec3(0.004, 0.005, 0.015);
    // exercise, step 4: Convolve with SLOPE_X and with SLOPE_Y, at SPACING.
    // task: Return BACKGROUND plus GAIN times the sum of their squares, for each channel by itself.
    // hint: A slope can be negative. Its square cannot.
    // hint: For a vec3 x, x * x squares each channel. Take no square root.
    vec3 x = convolve(SLOPE_X, SPACING);
    vec3 y = convolve(SLOPE_Y, SPACING);
    return GAIN * (x * x + y * y) + BACKGROUND;
    // starter: return texture(scene, uv).rgb;
    // end exercise
}

vec3 grayscale(vec3 color) {
    // exercise, step 2: Return a gray whose three channels are all the luminance of the color.
    // hint: Luminance is 0.2126 of red, 0.7152 of green and 0.0722 of blue.
    // hint: color.glsl has luminance(color), and vec3(x) repeats x three times.
    return vec3(luminance(color));
    // starter: return color;
    // end exercise
}

vec3 invert(vec3 color) {
    // exercise, step 2: Encode the color as sRGB, take that from 1, and return the result decoded to linear light.
    // hint: color.glsl has linearToSrgb and srgbToLinear.
    // hint: 1.0 - v takes each channel of a vec3 v from 1.
    return srgbToLinear(1.0 - linearToSrgb(color)); // The opposite to the eye, not in amount of light.
    // starter: return color;
    // end exercise
}

vec3 process(int effect, vec3 color) {
    switch (effect) {
        case 2: return grayscale(color);
        case 3: return invert(color);
        case 4: return convolve(SHARPEN, 1.0 / 360.0);
        case 5: return convolve(BLUR, 2.5 / 360.0);
        case 6: return edges();
        default: return color;
    }
}

// Applies the effect that is chosen for this pixel, and draws white lines between the strips.
vec3 withEffects(vec3 original) {
    float strip = clamp(6.0 * uv.x - 0.5 * (uv.y - 0.5), 0.5, 5.5); // Six slanted strips, one for each whole number.
    vec3 color = mix(original, process(choice == 0 ? int(strip) + 1 : choice, original), strength);
    float divider = choice == 0 ? 1.0 - smoothstep(0.008, 0.02, abs(strip - round(strip))) : 0.0;
    return mix(color, vec3(1.0), divider);
}

void main() {
    // exercise, step 1: Read the scene at uv, pass its color through withEffects, and output that as sRGB with an alpha
    // task: of 1.
    // hint: The scene is an ordinary texture now: texture(scene, uv).rgb.
    // hint: It holds linear light, so linearToSrgb comes last.
    vec3 original = texture(scene, uv).rgb;
    pixel = vec4(linearToSrgb(withEffects(original)), 1.0);
    // starter: pixel = vec4(uv, 0.0, 1.0);
    // end exercise
}
