#version 300 es

uniform mat4 view;
uniform mat4 projection;

layout(location = 0) in vec3 position;

out vec3 direction;

void main() {
    // exercise, step 1: Set direction to the way from the middle of the cube to this vertex. Set clip with view and
    // task: projection.
    // hint: The cube's middle is at (0, 0, 0), and a direction need not have length 1.
    // hint: direction is the position itself, and clip is projection * view * the position as a vec4.
    direction = position; // From the middle of a cube, a corner's position is also the way to it.
    vec4 clip = projection * view * vec4(position, 1.0);
    // starter: direction = vec3(1.0);
    // starter: vec4 clip = vec4(position, 1.0);
    // end exercise

    // exercise, step 3: Give the sky a depth of 1, so that it lies behind everything. Keep x, y and w.
    // hint: GL divides z by w. Which z gives 1?
    // hint: The swizzle clip.xyww puts w in the place of z.
    gl_Position = clip.xyww;
    // starter: gl_Position = clip;
    // end exercise
}
