#version 300 es
precision highp float;
#include "color.glsl"

uniform sampler2D albedo;

in vec3 facing;
in vec2 texturePoint;

out vec4 pixel;

const vec3 TO_SUN = normalize(vec3(-0.55, 0.7, 0.6));
const vec3 SUNLIGHT = vec3(1.4, 1.2, 0.92);
const vec3 SHADE = vec3(0.14, 0.20, 0.32);

void main() {
    // Just enough light to tell the faces apart. Week 3 is about the rest.
    vec3 light = SHADE + SUNLIGHT * max(dot(normalize(facing), TO_SUN), 0.0);
    pixel = vec4(linearToSrgb(texture(albedo, texturePoint).rgb * light), 1.0);
}
