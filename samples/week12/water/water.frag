#version 300 es
precision highp float;
#include "color.glsl"
#include "lighting.glsl"
#include "noise.glsl"

uniform sampler2D reflection;
uniform sampler2D land;
uniform highp sampler2D landDepth;
uniform mat4 clipToWorld;
uniform vec3 eye;
uniform float time;
uniform float foamDepth;
uniform float ripples;
uniform float clarity;
uniform int show;

in vec3 surface;

out vec4 pixel;

const vec3 ABSORPTION = vec3(0.6, 0.115, 0.08); // per meter: red goes first
const vec3 DEEP = vec3(0.0, 0.11, 0.27);
const vec3 TINT = vec3(0.45, 0.9, 1.25);

// A place on the screen runs from (0, 0) to (1, 1).
vec2 placeOfPixel() {
    // exercise, step 1: Divide this pixel's coordinates by the size of the texture reflection.
    return gl_FragCoord.xy / vec2(textureSize(reflection, 0));
    // starter: return vec2(0.0);
    // end exercise
}

vec3 mirroredAt(vec2 at) {
    // exercise, step 1: Read the reflection at this place, upside down, and decode it with srgbToLinear.
    return srgbToLinear(texture(reflection, vec2(at.x, 1.0 - at.y)).rgb);
    // starter: return DEEP;
    // end exercise
}

vec3 bottomColorAt(vec2 at) {
    // exercise, step 2: Read land at this place, decode it with srgbToLinear, and multiply it by TINT.
    return srgbToLinear(texture(land, at).rgb) * TINT;
    // starter: return DEEP;
    // end exercise
}

vec3 mixByAngle(vec3 below, vec3 mirrored, float cosine) {
    // exercise, step 2: Blend from below to mirrored by 0.8 times the Fresnel term, which is 0.1 head on.
    // hint: lighting.glsl has fresnelSchlick(cosine, headOn), where headOn is a vec3.
    // hint: Pass 0.8 times its result as the third argument of mix.
    return mix(below, mirrored, 0.8 * fresnelSchlick(cosine, vec3(0.1)));
    // starter: return mirrored;
    // end exercise
}

// The point of the bottom that shows at a place on the screen.
vec3 bottomAt(vec2 at) {
    // exercise, step 3: Turn the depth that landDepth has at this place back into a point of the world.
    // hint: The place and the depth are three numbers from 0 to 1, as in week 10.
    // hint: Rescale them to run from -1 to 1, add a w of 1, apply clipToWorld, and divide by w.
    vec3 device = vec3(at, texture(landDepth, at).r) * 2.0 - 1.0;
    vec4 point = clipToWorld * vec4(device, 1.0);
    return point.xyz / point.w;
    // starter: return surface - vec3(0.0, 3.0, 0.0);
    // end exercise
}

vec3 throughWater(vec3 color, float thickness) {
    // exercise, step 3: Blend from DEEP to color by the fraction that survives: e to the power of
    // task: -ABSORPTION * thickness / clarity.
    vec3 survives = exp(-ABSORPTION * thickness / clarity);
    return mix(DEEP, color, survives);
    // starter: return color;
    // end exercise
}

// A ragged edge, and waves that roll toward it. The nearness is 1 at the shore, and negative far from it.
float foamPattern(float nearness) {
    float lace = valueNoise(3.5 * surface.xz + 0.3 * time);
    float edge = smoothstep(0.0, 0.2, nearness + 0.7 * (lace - 0.5));
    float wave = smoothstep(0.75, 0.95, sin(3.0 * nearness - 1.5 * time + 2.0 * lace)) * smoothstep(-3.5, 0.0, nearness);
    return max(edge, 0.6 * wave);
}

float foamAt(float thickness) {
    // exercise, step 4: Call foamPattern with a nearness that falls in a straight line, from 1 at a thickness
    // task: of 0 to 0 at foamDepth, and goes on below 0. Treat a foamDepth below 0.0001 as 0.0001.
    // hint: Do not clamp the nearness. The waves need its negative values.
    // hint: The nearness is 1 minus the thickness over max(foamDepth, 0.0001).
    return foamPattern(1.0 - thickness / max(foamDepth, 1e-4));
    // starter: return 0.0;
    // end exercise
}

// The slope of a sum of sine waves, each shorter than the last and running another way.
vec2 slopeAt(vec2 point) {
    // exercise, step 5: Return the mean of six slopes. Wave i, from 0 to 5, has the frequency f = 1.3 * 1.45^i and
    // task: the direction d = (sin(2.4 i), cos(2.4 i)). Its slope is d * cos(f * dot(d, p) + sqrt(f) * time),
    // task: where p = point + 0.25 * sum.yx, and sum is the sum of the slopes of the waves before it.
    // hint: Start a vec2 at zero, and add to it in a loop. Convert the counter with float(i).
    // hint: Use pow(1.45, float(i)), and divide by 6 only after the loop.
    vec2 slope = vec2(0.0);
    for (int i = 0; i < 6; i++) {
        float frequency = 1.3 * pow(1.45, float(i));
        vec2 direction = vec2(sin(2.4 * float(i)), cos(2.4 * float(i)));
        slope += direction * cos(frequency * dot(direction, point + 0.25 * slope.yx) + sqrt(frequency) * time);
    }
    return slope / 6.0;
    // starter: return vec2(0.0);
    // end exercise
}

void main() {
    vec2 at = placeOfPixel();
    float away = distance(eye, surface);
    float thickness = distance(surface, bottomAt(at));
    vec2 slope = ripples * slopeAt(surface.xz) / (1.0 + away * away / 1200.0); // far ripples are smaller than a pixel
    vec3 normal = normalize(vec3(-0.22 * slope.x, 1.0, -0.22 * slope.y));

    // Refraction fades out at the shore, or it would fetch dry land.
    vec2 bent = at + 0.012 * slope * min(thickness, 1.0);
    bent = distance(eye, bottomAt(bent)) < away + 2.0 * thickness + 0.5 ? bent : at;
    vec3 below = throughWater(bottomColorAt(bent), thickness);
    vec3 mirrored = mirroredAt(at + vec2(0.022, -0.08) * slope);
    float foam = foamAt(thickness);
    vec3 color = mix(mixByAngle(below, mirrored, dot(normal, (eye - surface) / away)), vec3(0.95), foam);

    vec3 views[4] = vec3[](color, mirrored, vec3(1.0 - exp(-0.1 * thickness)), vec3(foam));
    pixel = vec4(linearToSrgb(views[show]), 1.0);
}
