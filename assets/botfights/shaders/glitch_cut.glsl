// Strips slide apart and drop out.
uniform float cover;

vec4 effect(vec2 point) {
    vec2 cell = vec2(floor(point.y / 18.0), floor(cover * 4.0));
    float luck = fract(sin(dot(cell, vec2(12.9, 78.2))) * 43758.5);
    vec3 slid = screen(point + vec2((luck - 0.5) * 320.0 * cover, 0.0)).rgb;
    return vec4(luck < cover * cover ? vec3(0.07, 0.05, 0.11) : slid, 1.0);
}
