#version 300 es

uniform vec2 shift;   // A uniform is the same for a whole draw; shader-uniforms shows more.
uniform float aspect; // the window's width over its height

layout(location = 0) in vec2 position;
layout(location = 1) in vec3 color;

out vec3 blendedColor;

void main() {
    blendedColor = color;
    // The window is 3 units wide, and as tall as keeps a square square.
    gl_Position = vec4((position + shift) * vec2(1.0, aspect) / 1.5, 0.0, 1.0);
}
