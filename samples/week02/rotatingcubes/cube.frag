#version 300 es
precision highp float;
#include "color.glsl"

uniform sampler2D albedo;

in vec3 facing;
in vec2 texturePoint;

out vec4 pixel;

const vec3 TO_SUN = normalize(vec3(-0.6, 0.7, 0.5));
const vec3 SUNLIGHT = vec3(1.25, 1.08, 0.85);
const vec3 SHADE = vec3(0.10, 0.17, 0.28);

void main() {
    // Just enough light to tell the faces apart. Week 3 is about the rest.
    vec3 light = SHADE + SUNLIGHT * max(dot(normalize(facing), TO_SUN), 0.0);
    pixel = vec4(linearToSrgb(texture(albedo, texturePoint).rgb * light), 1.0);
}
