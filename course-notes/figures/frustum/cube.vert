#version 300 es

uniform mat4 projection;
uniform vec3 center; // in view space
uniform vec3 size;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;

out float brightness;

void main() {
    brightness = dot(abs(normal), vec3(0.65, 0.82, 1.0));
    gl_Position = projection * vec4(center + size * position, 1.0);
}
