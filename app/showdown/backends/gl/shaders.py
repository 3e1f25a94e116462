"""GLSL 330, the newest that macOS runs. Output is premultiplied, so an alpha of 0 blends additively.

What a game's shader could see starts with sd_, which leaves it the plain names.
"""

from __future__ import annotations

import re

from showdown.resources.shader import Shader

_VERSION = "#version 330 core\n"

# The fields of QUAD, in render/quad.py.
_FROM_ATTRIBUTES = """
layout(location = 0) in vec4 place;     // centre, size
layout(location = 1) in vec4 region;
layout(location = 2) in vec4 start_color;
layout(location = 3) in vec4 end_color;
layout(location = 4) in vec4 mode;      // slot, additive, rotation, unused
layout(location = 5) in vec4 edge;      // corner radius, ring width, feather, kind

void find_quad() {}
"""

# Then those of PAINT_QUAD.
_FROM_PAINTED = (
    _FROM_ATTRIBUTES
    + """
layout(location = 7) in vec4 paint_region;
layout(location = 8) in vec4 color_b;
layout(location = 9) in vec4 color_c;
layout(location = 10) in vec4 first_uvs;    // slot, then three of their numbers
layout(location = 11) in vec4 last_uvs;     // the other three, then the kind
"""
)

# Live copies have a quad for each frame of their sheet. Each copy picks one, and moves it.
_FROM_COPIES = """
layout(location = 0) in vec2 own_position;
layout(location = 1) in float own_rotation;
layout(location = 2) in vec2 own_scale;
layout(location = 3) in vec4 own_color;
layout(location = 4) in float own_frame;
uniform samplerBuffer sd_quads;
uniform int sd_first_look;
uniform int sd_looks;
vec4 place, region, start_color, end_color, mode, edge;

void find_quad() {
    int at = 6 * (sd_first_look + int(mod(own_frame + 0.5, float(sd_looks))));
    float c = cos(own_rotation), s = sin(own_rotation);
    place = texelFetch(sd_quads, at) * own_scale.xyxy;
    place.xy = mat2(c, s, -s, c) * place.xy + own_position;
    region = texelFetch(sd_quads, at + 1);
    start_color = end_color = own_color;
    mode = texelFetch(sd_quads, at + 4) + vec4(0.0, 0.0, own_rotation, 0.0);
    edge = vec4(texelFetch(sd_quads, at + 5).x, 0.0, 0.0, 0.0);
}
"""

_VARYINGS = """
uniform float sd_atlas_side;
noperspective WAY vec2 sd_uv;
noperspective WAY vec2 sd_point;
noperspective WAY vec4 sd_color;
flat WAY vec4 sd_box;                   // half size less the radius, radius, half the ring's width
flat WAY vec2 sd_style;                 // 1 / edge width, or 0 for a hard edge; 1 if textured
#ifdef SD_SHADED
noperspective WAY vec2 sd_own_uv;
noperspective WAY vec4 sd_own_color;
flat WAY vec4 sd_region;
flat WAY int sd_first_value;
#endif
"""

_PLACE_QUAD = (
    _VARYINGS.replace("WAY", "out")
    + """
uniform samplerBuffer sd_places;
uniform vec2 sd_screen_size;
uniform vec2 sd_box_size;
uniform float sd_page_top;

// Halves go down, even those that rounding has left a little over.
vec2 snapped(vec2 point) { return ceil(point - 0.53); }

// The fields of TRIANGLE_QUAD. The fourth corner repeats the third.
vec2 find_triangle(float pixel, out float cover) {
    cover = min(gl_VertexID, 2) + int(edge.z) > 2 ? 0.0 : 1.0;
    if (gl_VertexID == 0) return region.xy + end_color.zw * pixel;
    if (gl_VertexID == 1) return region.zw + edge.xy * pixel;
    return end_color.xy + mode.zw * pixel;
}

void main() {
    find_quad();
    int slot = int(mode.x) * 3;
    mat2 axes = mat2(texelFetch(sd_places, slot));
    vec4 origin = texelFetch(sd_places, slot + 1);      // and the material, and its first value
    vec4 tint = texelFetch(sd_places, slot + 2);

    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    float pixel = 1.0 / max(sd_box_size.x / sd_screen_size.x * sqrt(abs(determinant(axes))), 1e-3);
    bool is_textured = edge.w < 0.5, is_triangle = edge.w > 2.5, is_smooth = edge.w > 1.5 && !is_triangle;
    vec2 half_size = abs(place.zw) / 2.0;
    sd_point = (corner * 2.0 - 1.0) * (half_size + (is_smooth ? edge.z + pixel : 0.0));
    vec4 on_page = region - vec4(0.0, sd_page_top, 0.0, sd_page_top);
    if (is_textured && (on_page.y < 0.0 || on_page.y > sd_atlas_side)) sd_point = vec2(0.0);
    sd_uv = mix(on_page.xy, on_page.zw, corner) / sd_atlas_side;
    float radius = min(edge.x, min(half_size.x, half_size.y));
    sd_box = vec4(half_size - radius, is_textured ? edge.x : radius, edge.y > 0.0 ? edge.y / 2.0 : 0.0);
    sd_style = vec2(is_smooth ? 1.0 / (pixel + 2.0 * edge.z) : 0.0, is_textured ? 1.0 : 0.0);

    float c = cos(mode.z), s = sin(mode.z), cover = 1.0;
    vec2 local = is_triangle ? find_triangle(pixel, cover) : mat2(c, s, -s, c) * (sd_point * sign(place.zw)) + place.xy;
    vec4 own = is_triangle ? start_color : mix(start_color, end_color, corner.y);
#ifdef SD_SHADED
    sd_region = vec4(min(on_page.xy, on_page.zw), max(on_page.xy, on_page.zw));
    vec2 across = (is_triangle ? local - place.xy : sd_point) / max(2.0 * half_size, 1e-6) + 0.5;
    sd_own_uv = is_textured ? mix(corner, 1.0 - corner, greaterThan(region.xy, region.zw)) : across;
    sd_own_color = own;
#ifdef SD_PAINTED
    sd_own_uv = gl_VertexID == 0 ? first_uvs.yz : gl_VertexID == 1 ? vec2(first_uvs.w, last_uvs.x) : last_uvs.yz;
    sd_own_color = gl_VertexID == 0 ? start_color : gl_VertexID == 1 ? color_b : color_c;
    sd_region = (paint_region.x > paint_region.z ? paint_region.zyxw : paint_region) - vec2(0.0, sd_page_top).xyxy;
    sd_box.z = float(paint_region.x > paint_region.z);
    sd_style.y = float(paint_region.w > 0.0);
#endif
    sd_first_value = int(origin.w);
    own = vec4(1.0);
#endif
    vec4 straight = own * tint;
    sd_color = vec4(straight.rgb, 1.0 - mode.y) * straight.a * cover;

    vec2 on_screen = axes * local + origin.xy;
    vec2 across_screen = axes * vec2(c, s);
    if (is_textured && edge.x > 0.0 && min(abs(across_screen.x), abs(across_screen.y)) < 1e-4) {
        // Upright pixel art sits on whole pixels. The node is placed first, so that all its quads move together.
        vec2 pixels = sd_box_size / sd_screen_size;
        on_screen = (snapped(origin.xy * pixels) + snapped(axes * local * pixels)) / pixels;
    }
    vec2 clip = (on_screen / sd_screen_size * 2.0 - 1.0) * vec2(1.0, -1.0);
    gl_Position = vec4(clip, 0.0, 1.0);
}
"""
)
_SOURCES = {"copies": _FROM_COPIES, "painted": _FROM_PAINTED}

_COVER_QUAD = (
    _VARYINGS.replace("WAY", "in")
    + """
uniform sampler2D sd_atlas;
out vec4 sd_pixel;
#ifdef SD_MASKED
uniform sampler2D sd_mask;
#define SD_SHOWN texelFetch(sd_mask, ivec2(gl_FragCoord.xy), 0).a
#else
#define SD_SHOWN 1.0
#endif

float sd_cover() {
    vec2 beyond = abs(sd_point) - sd_box.xy;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - sd_box.z;
    outside = sd_box.w > 0.0 ? abs(outside + sd_box.w) - sd_box.w : outside;
    return sd_style.x > 0.0 ? smoothstep(0.0, 1.0, 0.5 - outside * sd_style.x) : 1.0;
}

vec2 sd_spot(vec2 uv) {
    return sd_box.z > 0.0 ? (floor(uv * sd_atlas_side) + 0.5) / sd_atlas_side : uv;
}
"""
)
_QUAD_MAIN = """
void main() {
    float cover = sd_cover();
    vec2 spot = sd_spot(sd_uv);
    sd_pixel = sd_color * (PAINT) * SD_SHOWN;
}
"""
_PAINTS = {
    "any": "sd_style.y > 0.5 ? textureLod(sd_atlas, spot, 0.0) : vec4(cover)",
    "boxes": "cover",
    "pictures": "textureLod(sd_atlas, sd_uv, 0.0)",
    "exact": "texelFetch(sd_atlas, ivec2(sd_uv * sd_atlas_side), 0)",
}

# A node's own texture is a region of the atlas, so `texture` is widened to take that too.
_NODE_FRAGMENT = """
uniform float TIME;
uniform samplerBuffer sd_values;
struct sd_Picture { int unused; };
const sd_Picture TEXTURE = sd_Picture(0);
#define TEXTURE_PIXEL_SIZE (1.0 / max(sd_region.zw - sd_region.xy, 1.0))

vec4 sd_texture(sampler2D picture, vec2 uv) { return texture(picture, uv); }
vec4 sd_texture(sd_Picture picture, vec2 uv) {
    if (sd_style.y < 0.5) return vec4(1.0);
#ifdef SD_PAINTED
    uv = fract(uv * 0.99999);
#endif
    vec2 in_atlas = mix(sd_region.xy, sd_region.zw, clamp(uv, 0.0, 1.0)) / sd_atlas_side;
    vec4 texel = textureLod(sd_atlas, sd_spot(in_atlas), 0.0);
    return vec4(texel.rgb / max(texel.a, 1e-6), texel.a);
}
#define texture sd_texture

vec4 fragment(vec2 uv, vec4 color);
void sd_load_values();

void main() {
    sd_load_values();
    vec4 color = clamp(fragment(sd_own_uv, texture(TEXTURE, sd_own_uv) * sd_own_color), 0.0, 1.0);
    sd_pixel = sd_color * vec4(color.rgb, 1.0) * color.a * sd_cover() * SD_SHOWN;
}
#line 1
"""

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

_EFFECT_VERTEX = """#version 330 core
uniform vec2 SCREEN_SIZE;
noperspective out vec2 POINT;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    POINT = vec2(corner.x, 1.0 - corner.y) * SCREEN_SIZE;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
"""

# A game's shader follows this.
_EFFECT_FRAGMENT = """#version 330 core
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


def _start(program: str, is_masked: bool) -> str:
    return _VERSION + "#define SD_PAINTED\n" * (program == "painted") + "#define SD_MASKED\n" * is_masked


def _shaded(code: str, loads: str, program: str, is_masked: bool) -> tuple[str, str]:
    start = _start(program, is_masked) + "#define SD_SHADED\n"
    vertex = start + _SOURCES.get(program, _FROM_ATTRIBUTES) + _PLACE_QUAD
    return vertex, f"{start}{_COVER_QUAD}{_NODE_FRAGMENT}{code}\nvoid sd_load_values() {{ {loads} }}"


def built_in(program: str, is_masked: bool) -> tuple[str, str]:
    """The vertex and fragment code for quads that have no shader of the game's."""
    if program == "painted":
        return _shaded("vec4 fragment(vec2 uv, vec4 color) { return color; }", "", program, is_masked)
    start, main = _start(program, is_masked), _QUAD_MAIN.replace("PAINT", _PAINTS.get(program, _PAINTS["any"]))
    return start + _SOURCES.get(program, _FROM_ATTRIBUTES) + _PLACE_QUAD, start + _COVER_QUAD + main


def for_game(shader: Shader, program: str, is_masked: bool) -> tuple[str, str]:
    """The vertex and fragment code that run a game's shader. The file's lines keep their numbers."""
    if shader.is_effect:
        return _EFFECT_VERTEX, _EFFECT_FRAGMENT + shader.code
    # Its uniforms become variables that are read for each node, so that nodes with unlike values share a draw call.
    code = re.sub(r"\buniform\b(?![^;]*\bsampler2D\b)", " " * len("uniform"), shader.code)
    numeric = [(name, uniform.glsl_type) for name, uniform in shader.uniforms.items() if uniform.default]
    loads = (
        f"{name} = {kind}(texelFetch(sd_values, sd_first_value + {at}));" for at, (name, kind) in enumerate(numeric)
    )
    return _shaded(code, " ".join(loads), program, is_masked)
