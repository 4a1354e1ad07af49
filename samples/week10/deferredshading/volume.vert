#version 300 es
#include "lights.glsl"

uniform mat4 viewProjection;

layout(location = 0) in vec3 position;

flat out vec4 reach; // the light's position and range
flat out vec3 glow;

void main() {
    Light light = lights[gl_InstanceID];
    reach = vec4(light.position, light.range);
    glow = light.color;
    // exercise, step 3: Scale the sphere by the light's range, move it to the light's position, and project it.
    gl_Position = viewProjection * vec4(light.position + light.range * position, 1.0);
    // starter: gl_Position = vec4(position, 1.0);
    // end exercise
}
