// The sea is the plane y = 0, so it needs no mesh. The sample "water" takes these steps one at a time.
#include "daylight.glsl"
#include "land.glsl"
#include "noise.glsl"

uniform highp sampler2D reflection;
uniform vec3 deepWater;
uniform float waves;
uniform float time;

const vec3 ABSORPTION = vec3(0.62, 0.15, 0.13); // per meter: red goes first

// How near the surface is to anything that stands in it. Looking to both sides lets foam close around a post.
float clearance(vec2 at, vec3 surface, vec3 ground) {
    vec2 size = vec2(textureSize(landDepth, 0));
    vec2 aside = vec2(floor(0.38 * size.y / distance(eye, surface)) / size.x, 0.0);
    vec3 flatter = vec3(1.0, 0.5, 1.0);
    float left = length(flatter * (landPoint(at - aside) - surface));
    float right = length(flatter * (landPoint(at + aside) - surface));
    return min(length(flatter * (ground - surface)), min(left, right));
}

vec3 sea(vec2 at, vec3 ray, vec3 ground) {
    float away = -eye.y / ray.y;
    vec3 surface = eye + away * ray;
    float calm = 1.0 / (1.0 + away * away / 2500.0); // far ripples are smaller than a pixel
    float swell = valueNoise(surface.xz * vec2(0.45, 0.9) + time * vec2(0.12, 0.25));
    float chop = valueNoise(surface.xz * vec2(1.1, 2.6) + 1.5 * swell - time * vec2(0.3, 0.35));
    vec2 wobble = waves * calm * vec2(0.012 * (chop - 0.5), 0.02 * (swell - 0.5));

    // Looking down: the bottom, unless the wobble has strayed onto something dry.
    float through = distance(surface, ground);
    vec2 bent = at + 0.6 * wobble * min(through, 1.0);
    vec3 bottom = textureLod(land, landPoint(bent).y < 0.0 ? bent : at, 0.0).rgb;
    float sun = sunshine(surface + vec3(8.0 * wobble.x, 0.05, 8.0 * wobble.y));
    vec3 color = mix(deepWater * (0.65 + 0.35 * sun), 0.8 * bottom, exp(-ABSORPTION * (1.5 + 0.55 * through - ground.y)));

    // Looking along it: the mirror image.
    vec3 mirrored = textureLod(reflection, vec2(at.x, 1.0 - at.y) + wobble, 0.0).rgb;
    color = mix(color, mirrored * vec3(0.5, 0.85, 1.0), 0.1 + 0.48 * pow(1.0 + ray.y, 4.0));

    float ripple = valueNoise(surface.xz * vec2(1.8, 6.0) + 3.0 * chop + time * vec2(0.4, 0.1));
    float crest = smoothstep(0.74, 0.76, 0.5 * ripple + 0.25 * chop + 0.25 * swell);
    float gap = clearance(at, surface, ground) + 0.12 * (chop - 0.5);
    float lap = 0.04 * sin(1.4 * time + 5.0 * swell) + 0.006 * min(away, 50.0); // wider far off, to stay visible
    float foam = max(0.85 * step(away, 120.0) * (1.0 - smoothstep(0.17, 0.21, gap - lap)), 0.4 * crest * calm);
    return mix(color, mix(1.5 * SHADE, vec3(1.0, 0.98, 0.92), sun), foam);
}
