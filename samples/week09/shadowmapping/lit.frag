#version 300 es
// vertex: painted.vert
precision highp float;
#include "color.glsl"

uniform highp sampler2DShadow shadowMap;
uniform mat4 sunViewProjection;
uniform vec3 toSun;
uniform float bias;       // in texels
uniform int filterRadius; // in texels

in vec3 worldPoint;
in vec3 facing;
in vec3 paint;

out vec4 pixel;

float texelWidth() {
    return 1.0 / float(textureSize(shadowMap, 0).x);
}

// Gives a point's texture coordinates in the map as x and y, and its depth from the sun as z.
vec3 placeInMap(vec3 point) {
    // exercise, step 3: Transform the point by the sun's matrix, and rescale x, y and z to run from 0 to 1.
    // hint: The matrix gives numbers from -1 to 1. With an orthographic projection, w stays 1.
    // hint: Multiply the matrix by vec4(point, 1.0), take xyz, halve it, and add 0.5.
    return (sunViewProjection * vec4(point, 1.0)).xyz * 0.5 + 0.5;
    // starter: return vec3(0.0);
    // end exercise
}

float compareWithMap(vec3 inMap) {
    // exercise, step 3: Look the point up in shadowMap. A shadow sampler makes the comparison for you.
    return texture(shadowMap, inMap); // 1 where inMap.z is no farther than the map
    // starter: return 1.0;
    // end exercise
}

// The fraction of the sun's light that reaches this fragment.
float sunlight(float cosine) {
    vec3 inMap = placeInMap(worldPoint);

    // exercise, step 4: Set outside if x, y or z of inMap is below 0 or above 1.
    // hint: There are six comparisons, and one true answer is enough.
    // hint: lessThan and greaterThan compare whole vectors, and any joins their answers.
    // ES has no border color, so what lies outside the map is lit by hand.
    bool outside = any(greaterThan(abs(inMap - 0.5), vec3(0.5)));
    // starter: bool outside = false;
    // end exercise

    // exercise, step 5: Move the point toward the sun by bias * (1 + slope * (filterRadius + 1)) texel widths.
    // task: The slope is the tangent of the angle between the normal and the sun, but at most 5.
    // hint: Nearer to the sun means a smaller inMap.z. The tangent is the sine over the cosine.
    // hint: The sine is sqrt(1 - cosine * cosine). Use max to keep the root real and the divisor above 0.
    float slope = min(sqrt(max(1.0 - cosine * cosine, 0.0)) / max(cosine, 0.01), 5.0);
    inMap.z -= bias * texelWidth() * (1.0 + slope * float(filterRadius + 1));
    // end exercise

    // exercise, step 6: Average the comparisons over a square, one texel apart and filterRadius to each side.
    // hint: Use two loops from -filterRadius to filterRadius, with both ends. Leave inMap.z as it is.
    // hint: Add vec3(x, y, 0) * texelWidth() to inMap, and divide the sum by (2 * filterRadius + 1) squared.
    float sum = 0.0;
    for (int y = -filterRadius; y <= filterRadius; y++) {
        for (int x = -filterRadius; x <= filterRadius; x++) {
            sum += compareWithMap(inMap + vec3(x, y, 0) * texelWidth());
        }
    }
    float fraction = sum / pow(float(2 * filterRadius + 1), 2.0);
    // starter: float fraction = compareWithMap(inMap);
    // end exercise

    return outside ? 1.0 : fraction;
}

void main() {
    vec3 normal = normalize(facing);
    float cosine = max(dot(normal, toSun), 0.0);
    vec3 sky = mix(vec3(0.30, 0.27, 0.24), vec3(0.22, 0.31, 0.50), 0.5 + 0.5 * normal.y);
    pixel = vec4(linearToSrgb(paint * (sky + vec3(1.25, 1.02, 0.70) * cosine * sunlight(cosine))), 1.0);
}
