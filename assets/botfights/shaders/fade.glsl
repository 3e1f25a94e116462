// A plain fade.
uniform float cover;

vec4 effect(vec2 point) {
    return vec4(0.07, 0.05, 0.11, cover);
}
