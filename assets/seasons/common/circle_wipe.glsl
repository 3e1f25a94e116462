// Dark outside a circle, with a thin bright rim.
uniform vec2 middle;
uniform float radius;

vec4 effect(vec2 point) {
    float beyond = distance(point, middle) - radius;
    float rim = clamp(7.0 - beyond, 0.0, 1.0) * min(radius, 1.0);
    return vec4(mix(vec3(0.11, 0.08, 0.19), vec3(1.0, 0.88, 0.29), rim), clamp(beyond + 1.0, 0.0, 1.0));
}
