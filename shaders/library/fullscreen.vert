#version 300 es
// One triangle that covers the screen. Draw three vertices, with no attributes.

out vec2 uv; // (0, 0) at the bottom left of the screen, (1, 1) at the top right

void main() {
    uv = vec2(gl_VertexID == 1 ? 2.0 : 0.0, gl_VertexID == 2 ? 2.0 : 0.0);
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
