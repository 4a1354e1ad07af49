#version 300 es
uniform mat4 m1;
uniform mat3 m2;
layout(location = 0) in vec3 p;
layout(location = 1) in vec3 d;
layout(location = 2) in vec2 st;
out float k;
out vec2 c;
void main() {
    k = 0.2 + 0.8 * clamp(dot(normalize(m2 * d), normalize(vec3(1.0, 2.0, 1.5))), 0.0, 1.0);
    c = st;
    gl_Position = m1 * vec4(p, 1.0);
}
