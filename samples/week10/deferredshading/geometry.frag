#version 300 es
// vertex: painted.vert
precision highp float;

in vec3 facing;
in vec3 paint;

// exercise, step 1: Write the paint to attachment 0, and the unit normal to attachment 1, each with an alpha of 1.
// task: Rescale the normal's components to run from 0 to 1.
// hint: Declare two outputs, each with a layout(location = ...).
// hint: Normalize facing, halve it, and add 0.5.
layout(location = 0) out vec4 color;
layout(location = 1) out vec4 normal;

void main() {
    color = vec4(paint, 1.0);
    normal = vec4(normalize(facing) * 0.5 + 0.5, 1.0); // The attachment holds only 0 to 1.
}
// starter: void main() {}
// end exercise
