#version 300 es
#include "constants.glsl"
#include "fountains.glsl"
#include "noise.glsl"

uniform float seconds; // the length of a step
uniform int stepNumber;
uniform float lifetime;
uniform float gravity;
uniform float drag;
uniform vec3 wind;
uniform float bounce;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 velocity;
layout(location = 2) in float age;

out vec3 newPosition;
out vec3 newVelocity;
out float newAge;

vec3 acceleration(vec3 moving) {
    return vec3(0.0, -gravity, 0.0) + drag * (wind - moving);
}

float chance(int which) {
    return random(ivec3(gl_VertexID, stepNumber, which));
}

// Each fountain has five jets, which turn.
void launch() {
    int fountain = gl_VertexID % 3;
    float turn = 2.0 * PI * fract(float(gl_VertexID % 5) / 5.0 + 0.2 * seconds * float(stepNumber));
    vec3 spray = vec3(chance(0), chance(1), chance(2)) - 0.5;
    newVelocity = SPEEDS[fountain] * (vec3(0.17 * cos(turn), 1.0, 0.17 * sin(turn)) + vec3(0.07, 0.14, 0.07) * spray);
    newAge -= lifetime;
    newPosition = NOZZLES[fountain] + newAge * newVelocity;
}

void main() {
    // exercise: Set newPosition and newVelocity by one step of the midpoint method, with acceleration().
    // task: Then, if the new y of both is below 0, multiply the y of both by -bounce.
    // hint: First find the velocity after half of the step. Both results start from the old values.
    // hint: Add seconds * halfway to the position, and seconds * acceleration(halfway) to the velocity.
    vec3 halfway = velocity + 0.5 * seconds * acceleration(velocity);
    newPosition = position + seconds * halfway;
    newVelocity = velocity + seconds * acceleration(halfway);
    if (newPosition.y < 0.0 && newVelocity.y < 0.0) {
        newPosition.y *= -bounce;
        newVelocity.y *= -bounce;
    }
    // starter: newPosition = position + seconds * velocity;
    // starter: newVelocity = velocity;
    // end exercise

    newAge = age + seconds;
    if (newAge >= lifetime) {
        launch();
    }
}
