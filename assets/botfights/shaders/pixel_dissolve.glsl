// Squares in a random order.
uniform float cover;

vec4 effect(vec2 point) {
    vec2 cell = floor(point / 20.0);
    return vec4(0.07, 0.05, 0.11, fract(sin(dot(cell, vec2(12.9, 78.2))) * 43758.5) < cover);
}
