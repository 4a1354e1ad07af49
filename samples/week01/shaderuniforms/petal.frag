#version 300 es
precision highp float;

uniform vec3 rootColor;
uniform vec3 tipColor;

in vec2 onPetal;

out vec4 pixel;

void main() {
    vec3 color = mix(rootColor, tipColor, smoothstep(0.1, 0.9, onPetal.x));
    float edge = min(onPetal.y * onPetal.y, 1.0);
    pixel = vec4(color + 0.22 * edge * onPetal.x, 1.0);
}
