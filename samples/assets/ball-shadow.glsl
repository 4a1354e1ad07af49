// A ball is simple enough to cast shadows by formula, with no shadow map. Its xyz is its middle, and w its radius.

// The fraction of a light that gets past the ball. The shadow's edge widens by the softness for each unit of distance.
float pastBall(vec4 ball, vec3 point, vec3 toLight, float softness) {
    vec3 toBall = ball.xyz - point;
    float along = dot(toBall, toLight);
    float miss = length(toBall - along * toLight) - ball.w;
    return along > 0.0 ? smoothstep(-1.0, 1.0, miss / (softness * along)) : 1.0;
}

// The fraction of the light from all around that the ball leaves to a surface.
float aroundBall(vec4 ball, vec3 point, vec3 normal) {
    vec3 toBall = ball.xyz - point;
    return 1.0 - max(dot(normal, normalize(toBall)), 0.0) * min(ball.w * ball.w / dot(toBall, toBall), 1.0);
}
