// A closing circle.
uniform float cover;

vec4 effect(vec2 point) {
    vec2 cell = floor(point / 6.0) * 6.0;
    return vec4(0.07, 0.05, 0.11, distance(cell, SCREEN_SIZE / 2.0) >= (1.0 - cover) * length(SCREEN_SIZE) * 0.51);
}
