#version 300 es

uniform float aspect; // the window's width over its height
uniform float time;   // in seconds
uniform float angle;  // where this petal points, in radians
uniform float age;    // 0 in the middle of the flower, 1 at its rim

layout(location = 0) in vec2 position;

out vec2 onPetal;

void main() {
    onPetal = position;
    float width = 0.62 * position.x * (1.0 - position.x * position.x);
    float size = (0.06 + 0.55 * sqrt(age)) * (1.0 + 0.08 * sin(7.0 * age - 1.5 * time));
    vec2 point = size * vec2(position.x, width * position.y) + vec2(0.95 * pow(age, 0.8), 0.0);

    float turned = angle + 0.05 * time;
    // exercise: Rotate point about the origin, counterclockwise, by turned radians. Store the result in point.
    // hint: Where does the x axis, (1, 0), go when you rotate it? Where does the y axis go?
    // hint: With c = cos(turned) and s = sin(turned), they go to (c, s) and (-s, c).
    // hint: Add point.x times the first to point.y times the second. Assign both components in one statement.
    vec2 outward = vec2(cos(turned), sin(turned));
    point = point.x * outward + point.y * vec2(-outward.y, outward.x);
    // end exercise
    gl_Position = vec4(point.x / aspect, point.y, 0.0, 1.0);
}
