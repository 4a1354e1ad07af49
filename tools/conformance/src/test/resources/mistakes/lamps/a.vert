#version 300 es
layout(std140) uniform Cam { mat4 P; mat4 V; };
uniform mat4 M;
layout(location = 0) in vec3 a0;
layout(location = 1) in vec3 a1;
out vec3 q;
out vec3 n;
void main() {
    mat4 mv = V * M;
    vec4 e = mv * vec4(a0, 1.0);
    q = e.xyz;
    n = mat3(transpose(inverse(mv))) * a1;
    gl_Position = P * e;
}
