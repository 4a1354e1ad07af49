#version 300 es
// vertex: fullscreen.vert
// Keeps the light that is above the threshold.
precision highp float;

uniform highp sampler2D scene;
uniform float threshold;

in vec2 uv;

out vec4 pixel;

void main() {
    // exercise, step 4: Read the scene at uv, and call its largest channel peak. The alpha is 1.
    // task: Output the color times (peak - threshold) / peak, or black if peak is below the threshold.
    // hint: max(peak - threshold, 0.0) covers both cases.
    // hint: A black pixel has a peak of 0, so divide by max(peak, 0.0001).
    vec3 light = texture(scene, uv).rgb;
    // Scaling all three channels alike keeps the hue, and starting from 0 keeps the glow from popping in.
    float peak = max(light.r, max(light.g, light.b));
    pixel = vec4(light * max(peak - threshold, 0.0) / max(peak, 0.0001), 1.0);
    // starter: pixel = texture(scene, uv);
    // end exercise
}
