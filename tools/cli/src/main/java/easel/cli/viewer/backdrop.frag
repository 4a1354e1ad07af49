#version 300 es
// vertex: fullscreen.vert
precision highp float;

in vec2 uv;
out vec4 fragColor;

void main() {
    vec2 screen = uv * 2.0 - 1.0;
    float fromMiddle = smoothstep(0.0, 1.7, length(screen - vec2(0.0, 0.15)));
    fragColor = vec4(mix(vec3(0.30, 0.32, 0.36), vec3(0.12, 0.13, 0.15), fromMiddle), 1.0);
}
