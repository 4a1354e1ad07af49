// The lighting, which either stage can run. All of it is in world space, and in linear color.

uniform vec3 eye;
uniform vec3 keyLight; // the two lights' positions
uniform vec3 lamp;
uniform vec3 paint;
uniform vec3 glow;
uniform float shininess;
uniform vec3 terms; // 1 or 0, for ambient, diffuse and specular
uniform bool blinn;

const vec3 AMBIENT = vec3(0.07, 0.09, 0.17);

float phongHighlight(vec3 normal, vec3 toLight, vec3 toEye) {
    vec3 mirrored = reflect(-toLight, normal);
    return pow(max(dot(mirrored, toEye), 0.0), shininess);
}

float blinnHighlight(vec3 normal, vec3 toLight, vec3 toEye) {
    // exercise: Return Blinn's highlight, from the direction halfway between the light and the eye.
    // task: Use 4.0 * shininess as the exponent.
    // hint: Add toLight and toEye, and normalize the sum. That is the halfway direction.
    // hint: Follow phongHighlight, but take the dot product of the normal and the halfway direction.
    vec3 halfway = normalize(toLight + toEye);
    // This angle is about half of Phong's, so four times the exponent gives a highlight of the same size.
    return pow(max(dot(normal, halfway), 0.0), 4.0 * shininess);
    // starter: return 0.0;
    // end exercise
}

vec3 lightFrom(vec3 lightPosition, vec3 lightColor, vec3 point, vec3 normal) {
    vec3 toLight = normalize(lightPosition - point);
    vec3 toEye = normalize(eye - point);
    float facing = dot(normal, toLight);
    if (facing <= 0.0) {
        return vec3(0.0); // The light is behind the surface, so there is no highlight either.
    }
    float highlight = blinn ? blinnHighlight(normal, toLight, toEye) : phongHighlight(normal, toLight, toEye);
    return lightColor * (terms.y * facing * paint + terms.z * highlight * 0.7);
}

vec3 shade(vec3 point, vec3 normal) {
    vec3 color = glow + terms.x * AMBIENT * paint
        + lightFrom(keyLight, vec3(1.15, 1.02, 0.85), point, normal)
        + lightFrom(lamp, vec3(0.3, 1.0, 1.5), point, normal);
    // The floor fades into the clear color.
    return mix(color, vec3(0.0049, 0.006, 0.0153), smoothstep(3.0, 13.0, length(point.xz)));
}
