#version 300 es

uniform vec2 frameSize;

layout(location = 0) in vec2 position; // in pixels, as all lengths are here
layout(location = 1) in vec2 cornerOffset;
layout(location = 2) in vec4 cornerShape;
layout(location = 3) in vec4 cornerColor;

out vec2 offset;
flat out vec4 shape;
out vec4 color;

void main() {
    offset = cornerOffset;
    shape = cornerShape;
    color = cornerColor;
    gl_Position = vec4(position / frameSize * 2.0 - 1.0, 0.0, 1.0);
}
