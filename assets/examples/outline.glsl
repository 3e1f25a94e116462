uniform vec4 line_color;

vec4 fragment(vec2 uv, vec4 color) {
    float near = 0.0;
    for (int step = 0; step < 12; step++) {
        vec2 way = vec2(cos(step * 0.5236), sin(step * 0.5236));
        near = max(near, texture(TEXTURE, uv + way * 0.06).a);
    }
    return mix(vec4(line_color.rgb, near * (0.8 + 0.2 * sin(TIME * 6.0))), color, color.a);
}
