// Rays through a height map, in tangent space. The mesh is at height 1, and the stones are carved down into it.

uniform sampler2D heightMap;
uniform float depth; // from height 1 to height 0, where the texture's side is 1
uniform int steps;

// Neighboring pixels leave the loops at different times, so texture() could not choose a mip level in them.
float heightAt(vec2 point) {
    return textureLod(heightMap, point, 0.0).r;
}

// One guess: go along the view by as much as the surface is sunk here. Not dividing by toEye.z keeps it tame.
vec2 offsetOnce(vec2 entry, vec3 toEye) {
    return entry - toEye.xy * depth * (1.0 - heightAt(entry));
}

// Where the view ray, which enters the mesh at a point, first meets the surface.
vec2 firstHit(vec2 entry, vec3 toEye) {
    float drop = 1.0 / float(steps);
    vec2 stride = -toEye.xy / max(toEye.z, 0.1) * depth * drop;
    vec2 point = entry;
    float gap = 1.0 - heightAt(point); // how far the ray is above the surface
    float lastGap = gap;
    for (int i = 1; i <= steps && gap > 0.0; i++) {
        point += stride;
        lastGap = gap;
        gap = 1.0 - float(i) * drop - heightAt(point);
    }
    // exercise: The ray met the surface during the last stride. Return the point where the gap is 0, if it changes in a
    // task: straight line from lastGap to gap. If gap is not negative, return point.
    // hint: lastGap belongs to point - stride, and gap belongs to point.
    // hint: Go back from point by the fraction gap / (gap - lastGap) of a stride.
    float overshoot = gap < 0.0 ? gap / (gap - lastGap) : 0.0;
    return point - overshoot * stride;
    // starter: return point;
    // end exercise
}

// How much of the sun a point sees, from 0 to 1. The deeper the ray to the sun passes through a stone, the less.
float sunlit(vec2 point, vec3 toLight) {
    float height = heightAt(point);
    float blocked = 0.0;
    for (int i = 1; i <= 8; i++) {
        float rise = (1.0 - height) * float(i) / 8.0;
        vec2 along = point + toLight.xy / max(toLight.z, 0.05) * depth * rise;
        blocked = max(blocked, heightAt(along) - height - rise);
    }
    return 1.0 - smoothstep(0.0, 0.12, blocked);
}
