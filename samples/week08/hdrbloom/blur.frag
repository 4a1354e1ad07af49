#version 300 es
// vertex: fullscreen.vert
// A Gaussian blur along one line. Once across and once upward is the same as a blur over the whole square.
precision highp float;

uniform highp sampler2D source;
uniform vec2 stride; // one texel of the target, across or upward

in vec2 uv;

out vec4 pixel;

void main() {
    // exercise: Average nine texels along the stride, with Gaussian weights that add up to 1.
    const float SIGMA = 1.8;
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
