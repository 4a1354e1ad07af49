#version 300 es
// vertex: fullscreen.vert
// Keeps the light that is above the threshold.
precision highp float;

uniform highp sampler2D scene;
uniform float threshold;

in vec2 uv;

out vec4 pixel;

void main() {
    vec3 light = texture(scene, uv).rgb;
    // Scaling all three channels alike keeps the hue, and starting from 0 keeps the glow from popping in.
    float peak = max(light.r, max(light.g, light.b));
    pixel = vec4(light * max(peak - threshold, 0.0) / max(peak, 0.0001), 1.0);
}
