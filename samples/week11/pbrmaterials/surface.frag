#version 300 es
// vertex: placed.vert
precision highp float;
#include "ball-shadow.glsl"
#include "brdf.glsl"
#include "color.glsl"
#include "tonemap.glsl"

struct Light {
    vec3 direction; // toward it
    vec3 color;
};

uniform Light lights[3];
uniform vec3 eye;
uniform int term;
uniform float ambient;
uniform vec3 baseColor;
uniform float metallic;
uniform float roughness;
uniform bool isFloor;
uniform sampler2D colorMap;
uniform sampler2D roughnessMap;
uniform vec4 balls[10];

in vec3 worldPoint;
in vec3 facing;

out vec4 pixel;

vec3 chosenTerm(Reflection r) {
    switch (term) {
        case 1: return r.diffuse;
        case 2: return r.specular;
        case 3: return vec3(0.1 * r.d);
        case 4: return vec3(0.1 * r.v);
        case 5: return 0.3 * r.f;
        default: return r.diffuse + r.specular;
    }
}

// A guess at the light from everywhere else: a window with bars, warm walls, and a dark ceiling and floor.
vec3 room(vec3 direction, float blur) {
    vec2 onWindow = abs(vec2(dot(direction.xz, vec2(0.73, 0.68)), direction.y - 0.62)) / vec2(0.42, 0.24);
    float facingWindow = smoothstep(-blur, blur, dot(direction.xz, vec2(-0.68, 0.73)));
    vec2 panes = smoothstep(-blur, blur, (1.0 - onWindow) * 0.3) * smoothstep(-blur, blur, (onWindow - 0.06) * 0.3);
    vec3 above = mix(vec3(0.62, 0.44, 0.3), vec3(0.07, 0.06, 0.06), smoothstep(-0.1 - blur, 0.75, direction.y));
    above += 1.3 * facingWindow * panes.x * panes.y;
    return ambient * mix(vec3(0.04, 0.04, 0.06), above, smoothstep(-blur, blur, direction.y + 0.1));
}

void main() {
    vec3 n = normalize(facing);
    vec3 v = normalize(eye - worldPoint);
    vec2 uv = 0.37 * worldPoint.xz;
    vec3 color = isFloor ? vec3(0.16, 0.21, 0.3) * texture(colorMap, uv).rgb : baseColor;
    float rough = isFloor ? texture(roughnessMap, uv).r : roughness;

    // The floor gets the first light's shadows, and a pool of light that ends before the floor does.
    float shadow = 1.0;
    float open = isFloor ? 1.0 - smoothstep(1.0, 9.0, length(worldPoint.xz)) : 1.0;
    for (int i = 0; isFloor && i < balls.length(); i++) {
        shadow *= pastBall(balls[i], worldPoint, normalize(lights[0].direction), 0.15);
        open *= aroundBall(balls[i], worldPoint, n);
    }

    vec3 sum = vec3(0.0);
    // exercise, step 2: For each light, add chosenTerm(brdf(...)) times its color and Lambert's cosine to sum.
    // task: Normalize each light's direction first.
    // task: The material is color, metallic and rough. Multiply light 0 by shadow too. Then go on in brdf.glsl.
    // hint: The cosine must not be negative.
    // hint: With l for the normalized direction, call brdf(n, l, v, color, metallic, rough).
    for (int i = 0; i < lights.length(); i++) {
        vec3 l = normalize(lights[i].direction);
        vec3 arriving = lights[i].color * max(dot(n, l), 0.0) * (i == 0 ? shadow : 1.0);
        sum += chosenTerm(brdf(n, l, v, color, metallic, rough)) * arriving;
    }
    // end exercise
    if (term == 0) {
        vec3 mirrored = fresnel(mix(max(dot(n, v), 0.2), 1.0, rough), mix(vec3(0.04), color, metallic));
        sum += mirrored * room(reflect(-v, n), rough * rough) + (1.0 - metallic) * color * room(n, 1.0);
    }
    pixel = vec4(linearToSrgb(tonemapAces(open * sum)), 1.0);
}
