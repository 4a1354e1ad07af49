#version 300 es
// vertex: fullscreen.vert
precision highp float;
uniform highp sampler2D t0;
in vec2 uv;
out vec4 o;
void main() {
    const float g = 2.2;
    vec3 c = texture(t0, uv).rgb;
    c = c / (c + vec3(1.0));
    c = pow(c, vec3(1.0 / g));
    o = vec4(c, 1.0);
}
