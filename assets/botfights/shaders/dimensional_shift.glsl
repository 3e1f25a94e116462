// Ripples, and colours turned a third of the way round.
vec4 effect(vec2 point) {
    vec2 away = point - vec2(SCREEN_SIZE.x / 2.0, 240.0);
    vec3 color = screen(point + away * 0.05 * sin(length(away) * 0.04 - TIME * 12.0)).rgb;
    return vec4(mix(color, color.brg, 0.75), 1.0);
}
