// What every shader knows about the present pass. View.java fills it.
layout(std140) uniform World {
    mat4 viewProjection;
    mat4 sunViewProjection;
    vec3 eye;
    vec3 toSun;
};
