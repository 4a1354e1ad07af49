#version 300 es
precision mediump float;
uniform sampler2D tex2;
uniform float t;
in float k;
in vec2 c;
out vec4 o;
void main() {
    vec3 x = texture(tex2, c + vec2(0.1 * t, 0.0)).rgb;
    x = pow(x, vec3(2.2));
    o = vec4(pow(x * k, vec3(0.4545)), 1.0);
}
