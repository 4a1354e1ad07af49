#version 300 es
// vertex: fullscreen.vert
precision highp float;
#include "color.glsl"

uniform sampler2D tiles;
uniform float aspect;
uniform float walked; // in tiles

in vec2 uv;

out vec4 pixel;

const float HORIZON = 1.03; // just above the panel
const vec3 HAZE = vec3(0.10, 0.22, 0.36);
const float EYE_HEIGHT = 1.3;

void main() {
    // Perspective in one line: the nearer a pixel is to the horizon, the farther away the floor that it shows.
    vec2 point = vec2((uv.x - 0.5) * aspect, 1.2) * EYE_HEIGHT / (HORIZON - uv.y);

    // The GPU compares this point with those of the neighboring pixels, and so knows which mipmap level fits.
    vec3 color = texture(tiles, point + vec2(0.5, walked)).rgb;
    pixel = vec4(linearToSrgb(mix(color, HAZE, 0.3 * uv.y)), 1.0);
}
