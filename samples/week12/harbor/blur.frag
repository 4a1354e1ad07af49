#version 300 es
// vertex: fullscreen.vert
// A Gaussian blur, in one direction, of the light above a threshold.
precision highp float;

uniform highp sampler2D source;
uniform vec2 spacing;
uniform float threshold;

in vec2 uv;

out vec4 pixel;

void main() {
    vec4 sum = vec4(0.0);
    for (int i = -5; i <= 5; i++) {
        vec3 light = texture(source, uv + float(i) * spacing).rgb;
        float excess = max(light.r - 1.15 * threshold, 0.0) / max(light.r, 1e-4);
        sum += exp(-0.1 * float(i * i)) * vec4(excess * light, 1.0);
    }
    pixel = sum / sum.a;
}
