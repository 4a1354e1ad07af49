#version 300 es
// vertex: fullscreen.vert
// From light to a picture: add the glow, expose, apply the tone curve, and encode. The order matters.
precision highp float;
#include "color.glsl"

uniform highp sampler2D scene;
uniform highp sampler2D glow;
uniform float bloomStrength;
uniform float exposure;
uniform int curve;

in vec2 uv;

out vec4 pixel;

const int REINHARD = 1;
const int ACES = 2;
const int SIDE_BY_SIDE = 3;

vec3 reinhard(vec3 x) {
    return x / (1.0 + x);
}

// Krzysztof Narkowicz's fit to the ACES film curve. Later samples take both curves from tonemap.glsl.
vec3 aces(vec3 x) {
    return x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14);
}

void main() {
    vec3 light = exposure * (texture(scene, uv).rgb + bloomStrength * texture(glow, uv).rgb);
    int chosen = curve == SIDE_BY_SIDE ? int(3.0 * uv.x) : curve;
    vec3 color = chosen == REINHARD ? reinhard(light) : chosen == ACES ? aces(light) : light;
    pixel = vec4(linearToSrgb(min(color, 1.0)), 1.0);
}
