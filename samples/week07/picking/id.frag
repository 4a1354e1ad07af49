#version 300 es
// vertex: placed.vert
precision highp float;
precision highp int;

uniform int id;

out uint pixel; // An integer attachment needs an integer output. Nothing blends or rounds it.

void main() {
    pixel = uint(id);
}
