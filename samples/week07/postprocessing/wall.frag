#version 300 es
// vertex: fullscreen.vert
precision highp float;

uniform sampler2D tiles;
uniform float aspect;

in vec2 uv;

out vec4 pixel;

void main() {
    vec2 point = (uv - 0.5) * vec2(aspect, 1.0);
    float fromChain = abs(point.y - 0.14 * point.x + 0.04);
    float light = mix(0.05, 0.85, smoothstep(0.08, 0.48, fromChain)); // A painted shadow.
    pixel = vec4(texture(tiles, 3.375 * point).rgb * light, 1.0);
}
