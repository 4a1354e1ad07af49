#version 300 es
// vertex: fullscreen.vert
precision highp float;
#include "color.glsl"

uniform highp sampler2D picture;
uniform highp sampler2D halo;
uniform highp sampler3D table;
uniform float glow;
uniform float grade;

in vec2 uv;

out vec4 pixel;

vec3 shown(vec2 at) {
    return min(textureLod(picture, at, 0.0).rgb, 1.0);
}

// The mean of this pixel's four quarters. Where the picture has too few texels for that to smooth an edge, it is also
// blurred along the edge, which hides the steps and keeps the edge sharp.
vec3 smoothed() {
    vec2 pixelSize = vec2(dFdx(uv.x), dFdy(uv.y));
    vec2 quarter = 0.25 * pixelSize;
    vec3 a = shown(uv - quarter);
    vec3 b = shown(uv + vec2(quarter.x, -quarter.y));
    vec3 c = shown(uv + vec2(-quarter.x, quarter.y));
    vec3 d = shown(uv + quarter);
    vec3 mean = (a + b + c + d) / 4.0;
    float shortfall = 2.0 - pixelSize.y * float(textureSize(picture, 0).y);
    if (shortfall < 0.1) {
        return mean;
    }
    vec2 edge = vec2(luminance(a + b - c - d), luminance(b + d - a - c));
    vec2 along = pixelSize * edge / (length(edge) + 0.02);
    return mix(mean, (shown(uv + along) + shown(uv - along)) / 2.0, 0.6 * shortfall);
}

void main() {
    vec3 light = smoothed();
    vec3 color = linearToSrgb(min(light + glow * texture(halo, uv).rgb, 1.0));

    float size = float(textureSize(table, 0).x);
    vec3 graded = texture(table, (color * (size - 1.0) + 0.5) / size).rgb;
    float vignette = 1.0 - 0.2 * smoothstep(0.35, 0.8, distance(uv, vec2(0.5)));
    pixel = vec4(mix(color, graded * vignette, grade), 1.0);
}
