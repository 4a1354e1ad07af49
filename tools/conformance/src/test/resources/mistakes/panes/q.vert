#version 300 es
uniform mat4 mvp;
layout(location = 0) in vec4 p;
void main() {
    gl_Position = mvp * p;
}
