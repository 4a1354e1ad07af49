#version 300 es
uniform mat4 vp, w;
layout(location = 0) in vec3 aPos;
layout(location = 1) in vec3 aNormal;
out vec3 FragPos;
out vec3 Normal;
void main() {
    FragPos = vec3(w * vec4(aPos, 1.0));
    Normal = (w * vec4(aNormal, 0.0)).xyz;
    gl_Position = vp * w * vec4(aPos, 1.0);
}
