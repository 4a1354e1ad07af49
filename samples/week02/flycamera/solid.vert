#version 300 es

uniform mat4 model;
uniform mat4 view;
uniform mat4 projection;
uniform bool mirrored;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;

out vec3 worldPoint;
out vec3 facing;

void main() {
    worldPoint = (model * vec4(position, 1.0)).xyz;
    worldPoint.y *= mirrored ? -1.0 : 1.0;
    facing = mat3(model) * normal;
    gl_Position = projection * view * vec4(worldPoint, 1.0);
}
