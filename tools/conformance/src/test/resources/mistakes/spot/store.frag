#version 300 es
// vertex: mesh.vert
precision highp float;
uniform sampler2D t0;
in vec3 FragPos;
in vec3 Normal;
layout(location = 0) out vec4 o0;
layout(location = 1) out vec4 o1;
layout(location = 2) out vec4 o2;
void main() {
    o0 = vec4(FragPos, 1.0);
    o1 = vec4(normalize(Normal), 0.0);
    o2 = texture(t0, 0.3 * FragPos.xz);
}
