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

float sunlight(float cosine) {
    vec3 inMap = (sunViewProjection * vec4(worldPoint, 1.0)).xyz * 0.5 + 0.5;
    float texel = 1.0 / float(textureSize(shadowMap, 0).x);
    // The more a surface slants away from the sun, the more its depth changes within the filter's reach.
    float slope = min(sqrt(max(1.0 - cosine * cosine, 0.0)) / max(cosine, 0.01), 5.0);
    inMap.z -= bias * texel * (1.0 + slope * float(filterRadius + 1));

    // exercise: Average the shadow map's comparisons over a square, filterRadius texels to each side.
    float sum = 0.0;
    for (int y = -filterRadius; y <= filterRadius; y++) {
        for (int x = -filterRadius; x <= filterRadius; x++) {
            sum += texture(shadowMap, inMap + vec3(x, y, 0) * texel); // 1 where inMap.z is no farther than the map
        }
    }
    float fraction = sum / pow(float(2 * filterRadius + 1), 2.0);
    // starter: float fraction = texture(shadowMap, inMap);
    // end exercise

    // ES has no border color, so what lies outside the map is lit by hand.
    return any(greaterThan(abs(inMap - 0.5), vec3(0.5))) ? 1.0 : fraction;
}

void main() {
    vec3 normal = normalize(facing);
    float cosine = max(dot(normal, toSun), 0.0);
    vec3 sky = mix(vec3(0.30, 0.27, 0.24), vec3(0.22, 0.31, 0.50), 0.5 + 0.5 * normal.y);
    pixel = vec4(linearToSrgb(paint * (sky + vec3(1.25, 1.02, 0.70) * cosine * sunlight(cosine))), 1.0);
}
