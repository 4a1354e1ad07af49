#version 300 es
// vertex: fullscreen.vert
precision highp float;
uniform highp sampler2D t0, t1, t2, t3;
uniform mat4 ls;
in vec2 uv;
out vec4 o;
float shadow(vec4 s) {
    vec3 c = s.xyz / s.w;
    c = c * 0.5 + 0.5;
    float sum = 0.0;
    for (int i = -1; i <= 1; i++) {
        float closest = texture(t3, c.xy + vec2(i, 0) / 256.0).r;
        sum += c.z - 0.005 > closest ? 0.0 : 1.0;
    }
    return sum / 3.0;
}
void main() {
    vec3 p = texture(t0, uv).xyz;
    vec3 n = normalize(texture(t1, uv).xyz);
    float d = max(dot(n, normalize(vec3(3.0, 6.0, 2.0) - p)), 0.0);
    o = vec4(texture(t2, uv).rgb * (0.1 + 2.0 * d * shadow(ls * vec4(p, 1.0))), 1.0);
}
