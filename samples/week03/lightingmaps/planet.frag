#version 300 es
// vertex: surface.vert
precision highp float;
#include "color.glsl"
#include "lighting.glsl"

uniform sampler2D diffuseMap;
uniform sampler2D specularMap;
uniform sampler2D emissionMap;
uniform bool useDiffuseMap;
uniform bool useSpecularMap;
uniform bool useEmissionMap;
uniform float shininess;
uniform vec3 toSun;
uniform vec3 eye;

in vec3 worldPosition;
in vec3 worldNormal;
in vec2 texturePoint;

out vec4 pixel;

const vec3 SUNLIGHT = vec3(1.2, 1.1, 0.95);
const vec3 AMBIENT = vec3(0.02, 0.03, 0.06);
const vec3 AIR = vec3(0.12, 0.38, 1.0);

void main() {
    vec3 normal = normalize(worldNormal);
    vec3 toEye = normalize(eye - worldPosition);

    vec3 paint = useDiffuseMap ? texture(diffuseMap, texturePoint).rgb : vec3(0.2);
    float gloss = useSpecularMap ? texture(specularMap, texturePoint).r : 1.0;
    vec3 color = paint * (AMBIENT + SUNLIGHT * lambert(normal, toSun));
    color += 0.7 * gloss * SUNLIGHT * blinnPhong(normal, toSun, toEye, shininess);

    if (useEmissionMap) {
        // exercise: Add the emission map, times 2.0, to the color, but only on the night side.
        // task: Fade it out with smoothstep as the cosine between the normal and toSun goes from -0.1 to 0.2.
        // hint: dot(normal, toSun) is that cosine. It is positive by day and negative by night.
        // hint: smoothstep(-0.1, 0.2, cosine) is 0 by night and 1 by day. You need the opposite.
        // hint: Multiply texture(emissionMap, texturePoint).rgb by 2.0, and by 1.0 minus that smoothstep.
        float night = 1.0 - smoothstep(-0.1, 0.2, dot(normal, toSun));
        color += 2.0 * night * texture(emissionMap, texturePoint).rgb;
        // end exercise
    }

    // Near the rim, the eye looks through more air.
    float rim = pow(max(1.0 - dot(normal, toEye), 0.0), 3.0);
    color += AIR * rim * (0.04 + smoothstep(-0.4, 0.7, dot(normal, toSun)));
    pixel = vec4(linearToSrgb(color), 1.0);
}
