#version 300 es
precision highp float;
#include "color.glsl"

uniform sampler2D picture;
uniform bool showCoordinates;

in vec2 texturePoint;

out vec4 pixel;

void main() {
    // exercise: Set color to the picture's color at texturePoint, encoded as sRGB for the screen.
    // hint: texture(sampler, coordinates) returns a vec4, and .rgb takes its first three components.
    // hint: If the picture is too dark, pass the color through linearToSrgb.
    // Reading an sRGB texture gives linear light, in which texels blend correctly. The screen wants sRGB back.
    vec3 color = linearToSrgb(texture(picture, texturePoint).rgb);
    // starter: vec3 color = vec3(0.5);
    // end exercise
    pixel = vec4(showCoordinates ? vec3(texturePoint, 0.5) : color, 1.0);
}
