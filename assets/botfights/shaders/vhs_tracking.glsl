// A band of snow rolls down a washed-out, wobbling picture.
vec4 effect(vec2 point) {
    vec2 cell = floor(point / vec2(9.0, 3.0)) + floor(TIME * 15.0);
    float band = max(0.0, 1.0 - abs(mod(TIME * 420.0, 400.0) - point.y) / 28.0);
    vec3 color = screen(point + vec2(band * 36.0 + 3.0 * sin(point.y * 0.06 + TIME * 9.0), 0.0)).rgb;
    return vec4(mix(color * 0.8 + 0.1, vec3(fract(sin(dot(cell, vec2(12.9, 78.2))) * 43758.5)), band * 0.6), 1.0);
}
