// A slanted edge, in steps.
uniform float cover;

vec4 effect(vec2 point) {
    vec2 cell = floor(point / 12.0) * 12.0;
    return vec4(0.07, 0.05, 0.11, cell.x + cell.y * 0.5 < cover * (SCREEN_SIZE.x + SCREEN_SIZE.y * 0.5));
}
