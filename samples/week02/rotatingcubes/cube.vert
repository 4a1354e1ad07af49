#version 300 es

uniform mat4 model;      // from the cube's own space to the world
uniform mat4 view;       // from the world to the camera's space
uniform mat4 projection; // from the camera's space to clip space

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;

out vec3 facing;
out vec2 texturePoint;

void main() {
    facing = mat3(model) * normal; // A direction turns with the cube, but does not move.
    texturePoint = uv;
    gl_Position = projection * view * model * vec4(position, 1.0);
}
