// The picture of everything but the sea, and the way back from it to the world.

uniform highp sampler2D land;
uniform highp sampler2D landDepth;
uniform mat4 clipToWorld;

vec3 landPoint(vec2 at) {
    vec4 point = clipToWorld * vec4(vec3(at, textureLod(landDepth, at, 0.0).r) * 2.0 - 1.0, 1.0);
    return point.xyz / point.w;
}
