#version 300 es
// vertex: surface.vert
precision highp float;
#include "color.glsl"
#include "lighting.glsl"
#include "tonemap.glsl"

struct DirectionalLight {
    vec3 toLight;
    vec3 color;
};

struct PointLight {
    vec3 position;
    vec3 color;
    float range;
};

struct SpotLight {
    PointLight bulb;
    vec3 direction;
    float innerCosine; // Inside this cone, the light is at full strength.
    float outerCosine; // Outside this one, there is none.
};

uniform DirectionalLight moon;
uniform PointLight orbs[2];
uniform SpotLight lamp;
uniform sampler2D diffuseMap;
uniform float gloss;
uniform vec3 glow;
uniform vec3 eye;

in vec3 worldPosition;
in vec3 worldNormal;
in vec2 texturePoint;

out vec4 pixel;

const vec3 AMBIENT = vec3(0.02, 0.025, 0.05);

// The fraction of a light that this point sends to the eye. It is the same for every kind of light.
vec3 reflected(vec3 paint, vec3 toLight) {
    vec3 normal = normalize(worldNormal);
    vec3 toEye = normalize(eye - worldPosition);
    return lambert(normal, toLight) * (paint + gloss * blinnPhong(normal, toLight, toEye, 48.0));
}

vec3 fromDirectional(DirectionalLight light, vec3 paint) {
    return light.color * reflected(paint, light.toLight);
}

vec3 fromPoint(PointLight light, vec3 paint) {
    vec3 offset = light.position - worldPosition;
    float away = length(offset);
    float spread = 1.0 / (1.0 + away * away);
    float window = max(1.0 - pow(away / light.range, 4.0), 0.0);
    return light.color * spread * window * window * reflected(paint, offset / away);
}

vec3 fromSpot(SpotLight light, vec3 paint) {
    // exercise: Set cone to 1 inside the inner cone, and to 0 outside the outer one.
    // task: Between them, use smoothstep on the cosine of the angle from the light's direction.
    // hint: You need the direction from the bulb to this fragment, with length 1. From A to B is B - A.
    // hint: Its dot product with light.direction is the cosine.
    // hint: smoothstep wants the smaller limit first, and that is light.outerCosine.
    float cosine = dot(normalize(worldPosition - light.bulb.position), light.direction);
    float cone = smoothstep(light.outerCosine, light.innerCosine, cosine);
    // starter: float cone = 1.0;
    // end exercise
    return cone * fromPoint(light.bulb, paint);
}

void main() {
    vec3 paint = texture(diffuseMap, texturePoint).rgb;
    vec3 color = glow + AMBIENT * paint + fromDirectional(moon, paint) + fromSpot(lamp, paint);
    for (int i = 0; i < orbs.length(); i++) {
        color += fromPoint(orbs[i], paint);
    }
    // The sum can pass 1. This eases it back into range, as week 8 explains.
    pixel = vec4(linearToSrgb(tonemapExposure(color, 1.2)), 1.0);
}
