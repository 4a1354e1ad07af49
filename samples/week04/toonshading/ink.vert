#version 300 es

uniform mat4 model;
uniform mat4 viewProjection;
uniform float width; // 2 would be the whole height of the picture
uniform float aspect;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;

void main() {
    gl_Position = viewProjection * model * vec4(position, 1.0);
    if (width > 0.0) {
        // exercise, step 2: Move gl_Position.xy in the direction in which the normal points on the screen.
        // task: After the division by w, the distance must be width, in units of half the picture's height.
        // task: One unit of x is aspect times as long as one unit of y.
        // task: Use the normal matrix. Only the small leaves need it, so the check may not notice if you forget.
        // hint: Transform the normal by transpose(inverse(mat3(model))), and then by viewProjection with w = 0.
        // hint: Take its xy, multiply x by aspect, and give the result the length 1.
        // hint: Multiply that by vec2(width / aspect, width) and by gl_Position.w, and add it.
        vec3 facing = transpose(inverse(mat3(model))) * normal;
        vec2 outward = (viewProjection * vec4(facing, 0.0)).xy * vec2(aspect, 1.0);
        gl_Position.xy += outward / max(length(outward), 1e-6) * vec2(width / aspect, width) * gl_Position.w;
        // end exercise
    }
}
