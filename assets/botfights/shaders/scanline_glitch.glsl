// Some lines jump sideways.
vec4 effect(vec2 point) {
    vec2 cell = vec2(floor(point.y / 9.0), floor(TIME * 12.0));
    float luck = fract(sin(dot(cell, vec2(12.9, 78.2))) * 43758.5);
    vec3 color = screen(point + vec2(luck > 0.75 ? (luck - 0.87) * 300.0 : 0.0, 0.0)).rgb;
    return vec4(color * (mod(point.y, 6.0) < 3.0 ? 1.0 : 0.8), 1.0);
}
