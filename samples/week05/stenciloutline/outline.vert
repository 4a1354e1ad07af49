#version 300 es

uniform mat4 model;
uniform mat4 viewProjection;
uniform vec2 shift; // across the screen, which runs from -1 to 1

layout(location = 0) in vec3 position;

void main() {
    // exercise, step 1: Take the position to clip space, with model and viewProjection.
    // hint: The matrix that acts first stands nearest to the vector.
    // hint: A position becomes a vec4 with a w of 1.0.
    gl_Position = viewProjection * model * vec4(position, 1.0);
    // starter: gl_Position = vec4(position, 1.0);
    // end exercise

    // exercise, step 2: Move the vertex across the screen by shift, however far away it is.
    // hint: After this shader, the GPU divides x and y by gl_Position.w.
    // hint: Multiply shift by that w before you add it to gl_Position.xy.
    // The GPU is about to divide by w. Multiplying by it keeps the outline as wide at any distance.
    gl_Position.xy += shift * gl_Position.w;
    // end exercise
}
