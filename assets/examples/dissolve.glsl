uniform sampler2D pattern;
uniform float amount;

vec4 fragment(vec2 uv, vec4 color) {
    float left = texture(pattern, uv).r - amount;
    return vec4(left < 0.08 ? vec3(1.0, 0.6, 0.2) : color.rgb, left < 0.0 ? 0.0 : color.a);
}
