// The lights, and what they do to a surface. Forward and deferred shading share all of it.
#include "lighting.glsl"

struct Light {
    vec3 position;
    float range;
    vec3 color;
};

layout(std140) uniform Lights {
    Light lights[256];
};

struct Surface {
    vec3 point;
    vec3 normal;
    vec3 color;
};

vec3 shine(Light light, Surface surface, vec3 eye) {
    vec3 toLight = normalize(light.position - surface.point);
    vec3 reflected = surface.color * lambert(surface.normal, toLight)
        + 0.5 * blinnPhong(surface.normal, toLight, normalize(eye - surface.point), 50.0);
    return 0.75 * light.color * reflected * attenuation(distance(light.position, surface.point), light.range);
}
