#version 300 es
precision highp float;
uniform vec3 lampes[2];
in vec3 q;
in vec3 n;
out vec4 couleur;
float eclairer(vec3 u, vec3 ou) {
    vec3 l = normalize(ou - q);
    vec3 h = normalize(l + normalize(-q));
    return 0.5 * max(0.0, dot(l, u)) + 0.3 * pow(max(dot(u, h), 0.0), 20.5);
}
void main() {
    float total = 0.1;
    for (int i = 0; i < 2; i++) total += eclairer(normalize(n), lampes[i]);
    couleur = vec4(total * vec3(0.9, 0.7, 0.5), 1.0);
}
