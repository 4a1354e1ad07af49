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

// Glass mirrors a little when seen head on, and nearly everything at a glancing angle.
vec3 withReflection(vec3 refracted, vec3 ray, vec3 normal) {
    float headOn = (refractiveIndex - 1.0) / (refractiveIndex + 1.0);
    vec3 fraction = fresnelSchlick(dot(-ray, normal), vec3(headOn * headOn));
    return fresnel ? mix(refracted, texture(sky, reflect(ray, normal)).rgb, fraction) : refracted;
}

void main() {
    vec3 normal = normalize(facing);
    vec3 ray = normalize(worldPoint - eye);

    // exercise, step 5: Bend the ray as it enters the ball from air, whose index is 1, and again as it leaves.
    // task: Where it leaves, the outward normal is reflect(normal, inside), if inside is the ray in the glass.
    // task: Read the sky along the ray that comes out, and set color to withReflection(that, ray, normal).
    // hint: The last argument of refract is the index that the ray leaves, divided by the index that it enters.
    // hint: refract needs a normal that points against the ray. On the way out, that is the inward one.
    // hint: The second bend is refract(inside, -farNormal, refractiveIndex).
    vec3 inside = refract(ray, normal, 1.0 / refractiveIndex);
    vec3 farNormal = reflect(normal, inside); // True of a ball only: other shapes need to know their far side.
    vec3 outside = refract(inside, -farNormal, refractiveIndex);
    vec3 color = withReflection(texture(sky, outside).rgb, ray, normal);
    // starter: vec3 color = vec3(0.2 + 0.15 * normal.y);
    // end exercise

    pixel = vec4(linearToSrgb(color), 1.0);
}
