#version 300 es
precision highp float;
#include "color.glsl"

uniform bool isShadow;

in vec3 facing;
in vec3 paint;

out vec4 pixel;

const vec3 TO_SUN = normalize(vec3(-0.55, 0.75, 0.5));

void main() {
    float cosine = dot(normalize(facing), TO_SUN);
    vec3 lit = paint * mix(vec3(0.45, 0.35, 0.55), vec3(1.05, 1.03, 0.95), smoothstep(-0.3, 0.85, cosine));
    lit += 0.35 * smoothstep(0.96, 0.98, cosine);
    pixel = vec4(isShadow ? vec3(0.85, 0.66, 0.52) : linearToSrgb(lit), 1.0);
}
