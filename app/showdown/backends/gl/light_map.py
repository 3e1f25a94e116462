"""Adds lights up in a small texture, and multiplies the view by it. The texture holds half of each brightness."""

from __future__ import annotations

from collections.abc import Callable
from itertools import groupby

from pyglet import gl

from showdown.backends.gl.program import Program, bind_buffer_texture, generate, set_sampling
from showdown.backends.gl.target import Target
from showdown.render.backend import View
from showdown.render.lighting import RAYS, Lighting
from showdown.resources.bitmap import Art

_LAMPS_UNIT, _RAYS_UNIT = 2, 3

_LAMP_VERTEX = """#version 330 core
uniform samplerBuffer lamps;
uniform int first;
uniform vec2 screen_size;
out vec2 point;                         // Mesa smears a `noperspective` one where it clips a turned quad
flat out vec2 shadow;                   // the first ray or -1, and how far light gets into a wall
flat out vec3 color;
void main() {
    int at = 3 * (first + gl_InstanceID);
    vec4 origin = texelFetch(lamps, at + 1);
    point = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    shadow = origin.zw;
    color = texelFetch(lamps, at + 2).rgb / 2.0;
    vec2 on_screen = mat2(texelFetch(lamps, at)) * point + origin.xy;
    gl_Position = vec4((on_screen / screen_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
"""
_LAMP_FRAGMENT = f"""#version 330 core
uniform samplerBuffer rays;
uniform sampler2D picture;
in vec2 point;
flat in vec2 shadow;
flat in vec3 color;
out vec4 pixel;
void main() {{
    float away = length(point);
    float ray = (atan(point.y, point.x) / 6.2831853 + 0.5) * {RAYS}.0;
    vec4 walls = texelFetch(rays, max(int(shadow.x), 0) + (int(ray) & {RAYS - 1}));
    vec2 lit = clamp(1.0 - (away - walls.xz) / shadow.y, 0.0, 1.0) * step(away, walls.yw);
    vec4 shape = SHAPE;
    pixel = vec4(color * shape.rgb * shape.a * (shadow.x < 0.0 ? 1.0 : mix(lit.x, lit.y, fract(ray))), 0.0);
}}
"""
_SHAPES = {False: "vec4(1.0, 1.0, 1.0, 1.0 - smoothstep(0.0, 1.0, away))", True: "texture(picture, point / 2.0 + 0.5)"}
_APPLY_VERTEX = """#version 330 core
uniform vec4 part;
noperspective out vec2 uv;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    uv = mix(part.xy, part.zw, corner);
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
"""
_APPLY_FRAGMENT = """#version 330 core
uniform sampler2D lights;
noperspective in vec2 uv;
out vec4 pixel;
void main() { pixel = textureLod(lights, uv, 0.0); }
"""


class LightMap:
    """`bind_texture` makes some art the current texture."""

    def __init__(self, bind_texture: Callable[[Art | None, bool], None]) -> None:
        self._bind_texture = bind_texture
        self._target = Target()
        self._lamps = {key: Program(_LAMP_VERTEX, _LAMP_FRAGMENT.replace("SHAPE", _SHAPES[key])) for key in _SHAPES}
        self._apply = Program(_APPLY_VERTEX, _APPLY_FRAGMENT)
        self._tables = [(generate(gl.glGenTextures), generate(gl.glGenBuffers)) for _ in range(2)]

    def close(self) -> None:
        self._target.close()
        for program in (self._apply, *self._lamps.values()):
            program.close()
        for texture, buffer in self._tables:
            gl.glDeleteTextures(1, texture)
            gl.glDeleteBuffers(1, buffer)

    def draw(self, lighting: Lighting, view: View) -> None:
        """An empty vertex array must be bound."""
        coarseness = 3 if min(view.box[2:]) < 500 else 4  # Which softens shadows, and is far less work.
        width, height = (max(2, side // coarseness) for side in view.box[2:])
        with self._target.drawing(width, height, (*(channel / 2 for channel in lighting.ambient), 1)):
            gl.glViewport(0, 0, width, height)
            if lighting.arts:
                self._add_lamps(lighting, view)
        gl.glViewport(*view.box)
        across, up = self._target.size
        # Where the texture is larger, its edge must not be filtered with what lies beyond.
        right, top = (width - (width < across) / 2) / across, (height - (height < up) / 2) / up
        self._apply.use(lights=0, part=(0.0, 0.0, right, top))
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._target.texture)
        gl.glBlendFuncSeparate(gl.GL_DST_COLOR, gl.GL_SRC_COLOR, gl.GL_ZERO, gl.GL_ONE)
        gl.glDrawArrays(gl.GL_TRIANGLE_STRIP, 0, 4)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)

    def _add_lamps(self, lighting: Lighting, view: View) -> None:
        for unit, rows, (texture, buffer) in zip((_LAMPS_UNIT, _RAYS_UNIT), lighting[1:3], self._tables, strict=True):
            gl.glBindBuffer(gl.GL_TEXTURE_BUFFER, buffer)
            gl.glBufferData(gl.GL_TEXTURE_BUFFER, rows.nbytes, rows.ctypes.data, gl.GL_STREAM_DRAW)
            bind_buffer_texture(unit, texture, buffer)
        first = 0
        for art, alike in groupby(lighting.arts):
            if art is not None:
                self._bind_texture(art, False)
                set_sampling(gl.GL_LINEAR, gl.GL_CLAMP_TO_EDGE)
            program, count = self._lamps[art is not None], len(list(alike))
            program.use(lamps=_LAMPS_UNIT, rays=_RAYS_UNIT, picture=0, first=first, screen_size=view.size)
            gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, count)
            first += count
