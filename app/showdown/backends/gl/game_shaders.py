"""Compiles a game's own shaders, for nodes and for screen effects, and binds what they read."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pyglet import gl

from showdown.backends.gl import shaders
from showdown.backends.gl.program import Program, generate, set_sampling
from showdown.core.vector import Vector2
from showdown.errors import Location, Problem, ProjectError, display_path
from showdown.render.atlas import MAX_RASTER_SIDE
from showdown.render.backend import View
from showdown.render.batches import Batch
from showdown.render.materials import Material
from showdown.resources.bitmap import Art
from showdown.resources.shader import Shader

_SCREEN_UNIT, _FIRST_TEXTURE_UNIT = 2, 5
_LOGGED_LINE = re.compile(r"(?:ERROR: )?\d+[:(](\d+)(?:\((\d+))?\)? ?: *(?:error\w*: *)?(.*)")


class GameShaders:
    """Keeps the programs of the latest version of each shader file."""

    def __init__(self) -> None:
        self._programs: dict[tuple[Path, tuple[str, bool]], tuple[Shader, Program]] = {}
        self._textures: dict[Art | None, Any] = {}
        self._screen = generate(gl.glGenTextures)

    def close(self) -> None:
        gl.glDeleteTextures(1, self._screen)
        self.keep_textures_of([])
        for _, program in self._programs.values():
            program.close()

    def keep_textures_of(self, materials: list[Material], others: Sequence[Art | None] = ()) -> None:
        if not self._textures:
            return
        for art in self._textures.keys() - {art for material in materials for art in material.textures} - {*others}:
            gl.glDeleteTextures(1, self._textures.pop(art))

    def program_for(self, batch: Batch, view: View) -> Program:
        """The batch's program, made current and given its material."""
        material, shader = batch.material, batch.material.shader
        assert shader is not None
        uniforms: dict[str, int | tuple[float, ...]] = {"TIME": (view.time,), "SCREEN": _SCREEN_UNIT}
        for name, value in (material.values or {}).items():
            uniforms[name] = round(value[0]) if shader.uniforms[name].glsl_type in ("int", "bool") else value
        samplers = (name for name, uniform in shader.uniforms.items() if not uniform.default)
        for unit, (name, art) in enumerate(zip(samplers, material.textures, strict=True), _FIRST_TEXTURE_UNIT):
            uniforms[name] = unit
            gl.glActiveTexture(gl.GL_TEXTURE0 + unit)
            self.bind_texture(art, material.nearest)
        if shader.reads_screen:
            gl.glActiveTexture(gl.GL_TEXTURE0 + _SCREEN_UNIT)
            gl.glBindTexture(gl.GL_TEXTURE_2D, self._screen)
            gl.glCopyTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGB, *view.box, 0)
            set_sampling(gl.GL_NEAREST, gl.GL_CLAMP_TO_EDGE)
        gl.glActiveTexture(gl.GL_TEXTURE0)
        (program := self._compiled(shader, (batch.program, batch.mask is not None))).use(**uniforms)
        return program

    def bind_texture(self, art: Art | None, nearest: bool) -> None:
        is_new = art not in self._textures
        if is_new:
            self._textures[art] = generate(gl.glGenTextures)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._textures[art])
        if is_new:
            size = art.size * min(1, MAX_RASTER_SIDE / max(art.size)) if art else Vector2.ONE
            width, height = (max(1, round(side)) for side in size)
            pixels = art.rasterize(width, height).convert("RGBA").tobytes() if art else bytes([255] * 4)
            gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA8, width, height, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
        set_sampling(gl.GL_NEAREST if nearest else gl.GL_LINEAR, gl.GL_REPEAT)

    def _compiled(self, shader: Shader, purpose: tuple[str, bool]) -> Program:
        known, program = self._programs.get((shader.file, purpose), (None, None))
        if known is not shader or program is None:
            try:
                fresh = Program(*shaders.for_game(shader, *purpose))
            except ValueError as error:
                raise ProjectError(*_problems(shader, str(error))) from None
            if program is not None:
                program.close()
            self._programs[shader.file, purpose] = shader, fresh
        return self._programs[shader.file, purpose][1]


def _problems(shader: Shader, log: str) -> list[Problem]:
    file, last_line = display_path(shader.file), len(shader.code.splitlines())
    found = [
        match for line in log.splitlines() if (match := _LOGGED_LINE.match(line)) and "warning" not in match[3][:8]
    ]
    # A brace that is left open is noticed only in the engine's code, below the file's.
    problems = [Problem(Location(file, min(int(match[1]), last_line), int(match[2] or 1)), match[3]) for match in found]
    return problems or [Problem(Location(file), log.strip())]
