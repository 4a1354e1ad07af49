#version 300 es
// vertex: fullscreen.vert
precision highp float;
#include "constants.glsl"
#include "gbuffer.glsl"

const int SAMPLES = 16;

uniform vec3 kernel[SAMPLES]; // points in the half sphere above the XY plane
uniform float radius;

in vec2 uv;

out float openness;

void main() {
    vec3 point = pointAt(uv);
    vec3 normal = normalAt(uv);

    // Stands the half sphere on the surface, turned another way for each pixel of a 4 by 4 tile.
    ivec2 inTile = ivec2(gl_FragCoord.xy) & 3;
    float turn = float(inTile.x * 4 + inTile.y * 7) * 2.0 * PI / 16.0;
    vec3 side = normalize(cross(normal, abs(normal.x) < 0.9 ? vec3(1, 0, 0) : vec3(0, 1, 0)));
    vec3 tangent = cos(turn) * side + sin(turn) * cross(normal, side);
    mat3 onSurface = mat3(tangent, cross(normal, tangent), normal);

    float blocked = 0.0;
    for (int i = 0; i < SAMPLES; i++) {
        vec3 probe = point + radius * (onSurface * kernel[i]);

        // exercise, step 1: Find seen, the point that the camera sees at the probe's place on the screen.
        // task: Set hidden to 1 if seen is nearer to the camera than the probe, and to 0 if not.
        // hint: pointAt takes a place on the screen, from 0 to 1. In view space, nearer means a greater z.
        // hint: Multiply the probe by projection, divide xy by w, halve it, and add 0.5.
        vec4 clip = projection * vec4(probe, 1.0);
        vec3 seen = pointAt(clip.xy / clip.w * 0.5 + 0.5);
        float hidden = seen.z > probe.z ? 1.0 : 0.0;
        // starter: float hidden = 0.0;
        // end exercise

        // exercise, step 2: Fade hidden out with smoothstep, as seen goes from radius to 2 * radius from point.
        // hint: smoothstep(a, b, x) rises from 0 at a to 1 at b, and you need the opposite.
        // hint: Multiply hidden by 1 minus the smoothstep of distance(seen, point).
        hidden *= 1.0 - smoothstep(radius, 2.0 * radius, distance(seen, point)); // What is far in front casts no shade.
        // end exercise

        // exercise, step 3: Set hidden to 0 unless seen is more than 0.02 * radius above the surface's plane.
        // hint: The plane goes through point, at right angles to normal.
        // hint: The height above it is the dot product of the normal with the vector from point to seen.
        hidden *= dot(seen - point, normal) > 0.02 * radius ? 1.0 : 0.0; // A plane cannot hide itself.
        // end exercise

        blocked += hidden;
    }
    openness = 1.0 - blocked / float(SAMPLES);
}
