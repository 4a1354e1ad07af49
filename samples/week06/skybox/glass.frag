#version 300 es
// vertex: placed.vert
precision highp float;
#include "color.glsl"
#include "lighting.glsl"

uniform samplerCube sky;
uniform vec3 eye;
uniform float refractiveIndex;
uniform bool fresnel;

in vec3 worldPoint;
in vec3 facing;

out vec4 pixel;

void main() {
    vec3 normal = normalize(facing);
    vec3 ray = normalize(worldPoint - eye);

    // exercise: Bend the ray as it enters the ball, and again as it leaves. Look the sky up along what comes out.
    vec3 inside = refract(ray, normal, 1.0 / refractiveIndex);
    vec3 farNormal = reflect(normal, inside); // True of a ball only: other shapes need to know their far side.
    vec3 color = texture(sky, refract(inside, -farNormal, refractiveIndex)).rgb;
    // starter: vec3 color = 0.7 * texture(sky, ray).rgb;
    // end exercise

    if (fresnel) {
        // Glass mirrors a little when seen head on, and nearly everything at a glancing angle.
        float headOn = (refractiveIndex - 1.0) / (refractiveIndex + 1.0);
        vec3 fraction = fresnelSchlick(dot(-ray, normal), vec3(headOn * headOn));
        color = mix(color, texture(sky, reflect(ray, normal)).rgb, fraction);
    }
    pixel = vec4(linearToSrgb(color), 1.0);
}
