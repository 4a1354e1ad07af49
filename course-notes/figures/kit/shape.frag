#version 300 es
precision highp float;

// Lines, discs and rings are all boxes with round corners.
in vec2 offset;     // from the middle of the box
flat in vec4 shape; // half its width, half its height, its corners' radius, and its outline's width or 0 to fill it
in vec4 color;

out vec4 pixel;

void main() {
    vec2 past = abs(offset) - shape.xy + shape.z;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - shape.z;
    if (shape.w > 0.0) {
        outside = abs(outside) - shape.w / 2.0;
    }
    // Fading out over one pixel makes the edge smooth.
    float coverage = clamp(0.5 - outside, 0.0, 1.0);
    pixel = vec4(color.rgb, 1.0) * color.a * coverage;
}
