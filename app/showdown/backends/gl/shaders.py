"""GLSL 330, the newest that macOS runs. Output is premultiplied, so an alpha of 0 blends additively."""

_FROM_ATTRIBUTES = """#version 330 core
layout(location = 0) in vec4 place;     // centre, size
layout(location = 1) in vec4 region;
layout(location = 2) in vec4 start_color;
layout(location = 3) in vec4 end_color;
layout(location = 4) in vec4 mode;      // slot, rotation, additive, unused
layout(location = 5) in vec4 edge;      // corner radius, ring width, feather, kind

void find_quad() {}
"""

# A MultiSprite2D has a quad for each frame of its sheet. Each copy picks one, and moves it.
_FROM_COPIES = """#version 330 core
layout(location = 0) in vec2 own_position;
layout(location = 1) in float own_rotation;
layout(location = 2) in vec2 own_scale;
layout(location = 3) in vec4 own_color;
layout(location = 4) in float own_frame;

uniform samplerBuffer quads;
uniform int first_look;
uniform int looks;
vec4 place, region, start_color, end_color, mode, edge;

void find_quad() {
    int at = 6 * (first_look + int(mod(own_frame + 0.5, float(looks))));
    float c = cos(own_rotation), s = sin(own_rotation);
    place = texelFetch(quads, at) * own_scale.xyxy;
    place.xy = mat2(c, s, -s, c) * place.xy + own_position;
    region = texelFetch(quads, at + 1);
    start_color = end_color = own_color;
    mode = texelFetch(quads, at + 4) + vec4(0.0, own_rotation, 0.0, 0.0);
    edge = vec4(texelFetch(quads, at + 5).x, 0.0, 0.0, 0.0);
}
"""

_PLACE_QUAD = """
uniform samplerBuffer world;
uniform vec2 screen_size;
uniform float density;
uniform float atlas_side;

noperspective out vec2 uv;
noperspective out vec2 point;
noperspective out vec4 color;
flat out vec4 box;                      // half size less the radius, radius, half the ring's width
flat out vec2 style;                    // 1 / edge width, or 0 for a hard edge; 1 if textured

// Three corners, each nudged by part of a pixel, of which the last edge.z are clear. The fourth repeats the third.
vec2 find_triangle(float pixel, out float cover) {
    cover = min(gl_VertexID, 2) + int(edge.z) > 2 ? 0.0 : 1.0;
    if (gl_VertexID == 0) return region.xy + end_color.zw * pixel;
    if (gl_VertexID == 1) return region.zw + edge.xy * pixel;
    return end_color.xy + mode.yw * pixel;
}

void main() {
    find_quad();
    int slot = int(mode.x) * 3;
    mat2 axes = mat2(texelFetch(world, slot));
    vec2 origin = texelFetch(world, slot + 1).xy;
    vec4 tint = texelFetch(world, slot + 2);

    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    float pixel = 1.0 / max(density * sqrt(abs(determinant(axes))), 1e-3);
    bool is_triangle = edge.w > 2.5, is_smooth = edge.w > 1.5 && !is_triangle;
    vec2 half_size = place.zw / 2.0;
    point = (corner * 2.0 - 1.0) * (half_size + (is_smooth ? edge.z + pixel : 0.0));
    uv = mix(region.xy, region.zw, corner) / atlas_side;

    float radius = min(edge.x, min(half_size.x, half_size.y));
    box = vec4(half_size - radius, edge.w < 0.5 ? edge.x : radius, edge.y > 0.0 ? edge.y / 2.0 : 0.0);
    style = vec2(is_smooth ? 1.0 / (pixel + 2.0 * edge.z) : 0.0, edge.w < 0.5 ? 1.0 : 0.0);

    float c = cos(mode.y), s = sin(mode.y), cover = 1.0;
    vec2 local = is_triangle ? find_triangle(pixel, cover) : mat2(c, s, -s, c) * point + place.xy;
    vec4 straight = (is_triangle ? start_color : mix(start_color, end_color, corner.y)) * tint;
    color = vec4(straight.rgb, 1.0 - mode.z) * straight.a * cover;

    vec2 on_screen = axes * local + origin;
    vec2 clip = (on_screen / screen_size * 2.0 - 1.0) * vec2(1.0, -1.0);
    gl_Position = vec4(clip, 0.0, 1.0);
}
"""

QUAD_VERTEX, COPIES_VERTEX = _FROM_ATTRIBUTES + _PLACE_QUAD, _FROM_COPIES + _PLACE_QUAD

_QUAD_FRAGMENT = """#version 330 core
noperspective in vec2 uv;
noperspective in vec2 point;
noperspective in vec4 color;
flat in vec4 box;
flat in vec2 style;
uniform sampler2D atlas;
uniform float atlas_side;
out vec4 pixel;

void main() {
    vec2 beyond = abs(point) - box.xy;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - box.z;
    outside = box.w > 0.0 ? abs(outside + box.w) - box.w : outside;
    float cover = style.x > 0.0 ? smoothstep(0.0, 1.0, 0.5 - outside * style.x) : 1.0;
    vec2 spot = box.z > 0.0 ? (floor(uv * atlas_side) + 0.5) / atlas_side : uv;
    pixel = color * (style.y > 0.5 ? textureLod(atlas, spot, 0.0) : vec4(cover));
}
"""

_EITHER = "style.y > 0.5 ? textureLod(atlas, spot, 0.0) : vec4(cover)"
QUAD_FRAGMENTS = {
    "any": _QUAD_FRAGMENT,
    "boxes": _QUAD_FRAGMENT.replace(_EITHER, "cover"),
    "pictures": _QUAD_FRAGMENT.replace(_EITHER, "textureLod(atlas, uv, 0.0)"),
    "exact": _QUAD_FRAGMENT.replace(_EITHER, "texelFetch(atlas, ivec2(uv * atlas_side), 0)"),
}

OVERLAY_VERTEX = """#version 330 core
void main() {
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, 0.0, 1.0);
}
"""

OVERLAY_FRAGMENT = """#version 330 core
uniform vec4 color;
out vec4 pixel;
void main() {
    pixel = color;
}
"""

EFFECT_VERTEX = """#version 330 core
uniform vec2 SCREEN_SIZE;
noperspective out vec2 POINT;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    POINT = vec2(corner.x, 1.0 - corner.y) * SCREEN_SIZE;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
"""

# A game's shader follows this.
EFFECT_FRAGMENT = """#version 330 core
uniform vec2 SCREEN_SIZE;
uniform float TIME;
uniform float OPACITY;
uniform sampler2D SCREEN;
noperspective in vec2 POINT;
out vec4 PIXEL;

vec4 screen(vec2 point) {
    return vec4(textureLod(SCREEN, vec2(point.x, SCREEN_SIZE.y - point.y) / SCREEN_SIZE, 0.0).rgb, 1.0);
}
vec4 effect(vec2 point);
void main() {
    vec4 color = clamp(effect(POINT), 0.0, 1.0);
    PIXEL = vec4(color.rgb, 1.0) * color.a * OPACITY;
}
#line 1
"""
