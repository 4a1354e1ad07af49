#version 300 es
// vertex: fullscreen.vert
// A soft pool of color to draw a scene in front of.
precision highp float;

uniform vec3 middle; // sRGB, as a color picker gives it
uniform vec3 corners;

in vec2 uv;

out vec4 pixel;

void main() {
    float outward = smoothstep(-0.2, 0.75, distance(uv, vec2(0.5, 0.55)));
    pixel = vec4(mix(middle, corners, outward), 1.0);
}
