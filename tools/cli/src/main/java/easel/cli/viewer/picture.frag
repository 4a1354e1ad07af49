#version 300 es
// vertex: fullscreen.vert
precision highp float;
#include "color.glsl"
#include "tonemap.glsl"

uniform highp sampler2D picture;
uniform vec2 share; // of the window's width and height that the picture takes
uniform bool hdr;
uniform float exposure;

in vec2 uv;
out vec4 fragColor;

void main() {
    vec2 screen = uv * 2.0 - 1.0;
    vec2 inside = screen / share;
    vec4 texel = texture(picture, inside * 0.5 + 0.5);
    if (max(abs(inside.x), abs(inside.y)) > 1.0) {
        discard;
    }
    ivec2 square = ivec2(gl_FragCoord.xy) / 10;
    vec3 checkers = vec3((square.x + square.y) % 2 == 0 ? 0.4 : 0.55);
    vec3 color = linearToSrgb(hdr ? tonemapAces(exposure * texel.rgb) : texel.rgb);
    fragColor = vec4(mix(checkers, color, texel.a), 1.0);
}
