uniform float amount;
uniform vec3 tint = vec3(1.0);

vec4 fragment(vec2 uv, vec4 color) {
    return vec4(mix(color.rgb, tint, amount), color.a);
}
