// A scene with no triangles: each pixel walks along its ray, in steps that a distance function says are safe. See how
// the drop melts into the ring, and how its shadow gets softer with distance. Drag to look around, and turn on
// showSteps to see which pixels cost the most. This file is written for Shadertoy, and has no Java.

uniform float blend;    // @Tweak(default = 0.6, min = 0.01, max = 1.5)
uniform float softness; // @Tweak(default = 0.12, min = 0.01, max = 0.4)
uniform bool showSteps; // @Tweak

#include <color.glsl>

const int MOST_STEPS = 96;
const float FARTHEST = 30.0;
const vec3 TO_SUN = normalize(vec3(-0.6, 0.7, 0.35));
const vec3 HAZE = vec3(0.62, 0.72, 0.85);

// Each of these gives the distance from p to a shape at the origin. Inside the shape, it is negative.

float sphere(vec3 p, float radius) {
    return length(p) - radius;
}

float ring(vec3 p, float radius, float thickness) {
    return length(vec2(length(p.xz) - radius, p.y)) - thickness;
}

float box(vec3 p, vec3 halfSize) {
    vec3 beyond = abs(p) - halfSize;
    return length(max(beyond, 0.0)) + min(max(beyond.x, max(beyond.y, beyond.z)), 0.0);
}

// Like min, but where a and b differ by less than k, it fills in the corner between the two shapes.
float smoothMin(float a, float b, float k) {
    float overlap = max(k - abs(a - b), 0.0);
    return min(a, b) - overlap * overlap / (4.0 * k);
}

float sculpture(vec3 p) {
    vec3 center = vec3(0.55 * cos(iTime), 1.15 + 0.35 * sin(1.3 * iTime), 0.55 * sin(iTime));
    return smoothMin(sphere(p - center, 0.55), ring(p - vec3(0.0, 0.5, 0.0), 1.0, 0.22), blend);
}

// abs mirrors space, so one pillar becomes four. Subtracting from a distance rounds the edges.
float pillars(vec3 p) {
    return box(vec3(abs(p.x), p.y, abs(p.z)) - vec3(2.3, 0.0, 2.3), vec3(0.2, 1.0, 0.2)) - 0.08;
}

float scene(vec3 p) {
    return min(min(sculpture(p), pillars(p)), p.y);
}

// How far the ray goes before it meets a surface. It is at least FARTHEST if it meets none.
float march(vec3 origin, vec3 direction, out int steps) {
    float t = 0.0;
    // exercise: Add the scene's distance to t again and again, and count those additions in steps.
    // task: Stop, without adding, when the distance is below 0.001 * t, steps is MOST_STEPS or t has reached FARTHEST.
    // hint: The ray has reached the point origin + t * direction. Ask scene about that point.
    // hint: Write a for loop over steps that also tests t, and leave it with break when the distance is tiny.
    for (steps = 0; steps < MOST_STEPS && t < FARTHEST; steps++) {
        float safe = scene(origin + t * direction);
        if (safe < 0.001 * t) {
            break;
        }
        t += safe;
    }
    // starter: steps = 1;
    // starter: t = direction.y < 0.0 ? -origin.y / direction.y : FARTHEST; // Only the floor.
    // end exercise
    return t;
}

// The distance grows fastest straight away from the surface, so its gradient is the normal.
vec3 normalAt(vec3 p) {
    vec2 e = vec2(0.002, 0.0);
    return normalize(vec3(
        scene(p + e.xyy) - scene(p - e.xyy),
        scene(p + e.yxy) - scene(p - e.yxy),
        scene(p + e.yyx) - scene(p - e.yyx)));
}

// A second march, toward the sun. A ray that only just misses a shape is partly in its shadow.
float sunlight(vec3 p) {
    float light = 1.0;
    float t = 0.05;
    for (int i = 0; i < 48 && t < 5.0 && light > 0.0; i++) {
        float safe = scene(p + t * TO_SUN);
        light = min(light, safe / (softness * t));
        t += clamp(safe, 0.02, 0.2);
    }
    return smoothstep(0.0, 1.0, light);
}

vec3 colorAt(vec3 p) {
    if (sculpture(p) < min(pillars(p), p.y)) {
        return mix(vec3(0.03, 0.35, 0.42), vec3(0.9, 0.25, 0.06), smoothstep(0.55, 1.15, p.y));
    }
    float tiles = smoothstep(-0.08, 0.08, sin(2.0 * p.x) * sin(2.0 * p.z));
    return pillars(p) < p.y ? vec3(0.75, 0.68, 0.55) : vec3(0.36 + 0.1 * tiles);
}

vec3 shade(vec3 p, vec3 direction) {
    vec3 n = normalAt(p);
    float sun = max(dot(n, TO_SUN), 0.0) * sunlight(p + 0.01 * n);
    // If another surface is nearer than this one, a little way out, then it hides a part of the sky.
    float open = 0.5 + 0.5 * clamp(scene(p + 0.3 * n) / 0.3, 0.0, 1.0);
    float highlight = pow(max(dot(n, normalize(TO_SUN - direction)), 0.0), 60.0);
    return colorAt(p) * (sun * vec3(1.1, 1.0, 0.85) + open * (0.3 + 0.15 * n.y) * HAZE) + 0.5 * sun * highlight;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    // iMouse is zero until the first click.
    vec2 mouse = iMouse.xy == vec2(0.0) ? vec2(0.5) : clamp(iMouse.xy / iResolution.xy, 0.0, 1.0);
    float around = 0.25 - 6.0 * (mouse.x - 0.5);
    vec3 eye = vec3(6.0 * sin(around), 5.0 - 4.2 * mouse.y, 6.0 * cos(around));
    vec3 forward = normalize(vec3(0.0, 0.55, 0.0) - eye);
    vec3 right = normalize(cross(forward, vec3(0.0, 1.0, 0.0)));

    vec2 onScreen = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    vec3 direction = normalize(onScreen.x * right + onScreen.y * cross(right, forward) + 2.6 * forward);

    int steps;
    float t = march(eye, direction, steps);
    vec3 color = t < FARTHEST ? mix(shade(eye + t * direction, direction), HAZE, smoothstep(7.0, 22.0, t)) : HAZE;
    if (showSteps) {
        color = mix(vec3(0.0, 0.0, 0.1), vec3(1.6, 0.7, 0.1), float(steps) / float(MOST_STEPS));
    }
    fragColor = vec4(linearToSrgb(color), 1.0);
}
