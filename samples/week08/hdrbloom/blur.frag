#version 300 es
// vertex: fullscreen.vert
// A Gaussian blur along one line. Once across and once upward is the same as a blur over the whole square.
precision highp float;

uniform highp sampler2D source;
uniform vec2 stride; // one texel of the target, across or upward

in vec2 uv;

out vec4 pixel;

const float SIGMA = 1.8; // how wide the bell curve is, in texels

void main() {
    // exercise, step 3: Average the nine samples at uv + i * stride, for i from -4 to 4. The alpha is 1.
    // task: Sample i has the weight exp(-i * i / (2 * SIGMA * SIGMA)). Divide by the sum of the weights.
    // hint: Keep two sums in the loop: one of weight times color, and one of the weights.
    // hint: Make i a float, since GLSL does not multiply an int by a float.
    vec3 sum = vec3(0.0);
    float total = 0.0;
    for (float i = -4.0; i <= 4.0; i++) {
        float weight = exp(-i * i / (2.0 * SIGMA * SIGMA));
        sum += weight * texture(source, uv + i * stride).rgb;
        total += weight;
    }
    pixel = vec4(sum / total, 1.0);
    // starter: pixel = texture(source, uv);
    // end exercise
}
