// Red and blue pull apart.
vec4 effect(vec2 point) {
    vec2 shift = vec2(6.0 + 3.0 * sin(TIME * 14.0), 0.0);
    return vec4(screen(point + shift).r, screen(point - shift).gb, 1.0);
}
