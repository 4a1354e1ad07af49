#version 300 es
// vertex: fullscreen.vert
// The light that a white, matte surface gives off when it faces this texel's direction.
precision highp float;
#include "directions.glsl"

uniform highp samplerCube surroundings;
uniform int face;

in vec2 uv;

out vec4 pixel;

const int LEVEL = 3; // A small mipmap has so few texels that we can visit them all, and never miss the sun.

void main() {
    vec3 normal = normalize(onCube(face, uv));
    int size = textureSize(surroundings, LEVEL).x;
    vec3 sum = vec3(0.0);
    for (int side = 0; side < 6; side++) {
        for (int i = 0; i < size * size; i++) {
            vec3 point = onCube(side, (vec2(i % size, i / size) + 0.5) / float(size));
            vec3 light = textureLod(surroundings, point, float(LEVEL)).rgb;
            // Texels near the cube's corners are farther away and aslant, so they cover less of the sky.
            float solidAngle = 4.0 / float(size * size) / pow(length(point), 3.0);
            // exercise: Add this texel's light to sum, weighted by its solid angle and by Lambert's cosine.
            // hint: The light comes from the direction of point, which does not have length 1.
            // hint: The cosine is dot(normal, normalize(point)). Where it is negative, add nothing.
            sum += light * solidAngle * max(dot(normal, normalize(point)), 0.0);
            // end exercise
        }
    }
    pixel = vec4(sum / PI, 1.0);
}
