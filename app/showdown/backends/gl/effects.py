"""Draws ScreenEffect nodes. Import this module only once a context exists."""

from __future__ import annotations

import re

from pyglet import gl

from showdown.backends.gl import shaders
from showdown.backends.gl.program import Program, generate
from showdown.errors import Location, Problem, ProjectError, ShowdownError, display_path
from showdown.nodes.visual.screen_effect import ScreenEffect, Shader
from showdown.render.letterbox import Letterbox

_SCREEN_UNIT = 2
_LOGGED_LINE = re.compile(r"(?:ERROR: )?\d+[:(](\d+)(?:\((\d+))?\)? ?: *(?:error\w*: *)?(.*)")


class Effects:
    """Keeps one program for the latest version of each shader file."""

    def __init__(self) -> None:
        self._programs: dict[object, tuple[Shader, Program]] = {}
        self._screen = generate(gl.glGenTextures)

    def close(self) -> None:
        gl.glDeleteTextures(1, self._screen)
        for _, program in self._programs.values():
            program.close()

    def draw(self, node: ScreenEffect, box: Letterbox, opacity: float) -> None:
        """Needs an empty vertex array to be bound."""
        tree = node.get_tree()
        shader = tree.resources.load_asset(Shader, node.shader)
        try:
            given = {name: shader.values_for(name, value) for name, value in node.shader_parameters.items()}
        except ValueError as error:
            raise ShowdownError(f"{node.get_path()}: {error}") from None
        if shader.reads_screen:
            gl.glActiveTexture(gl.GL_TEXTURE0 + _SCREEN_UNIT)
            gl.glBindTexture(gl.GL_TEXTURE_2D, self._screen)
            gl.glCopyTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGB, *box, 0)
            for setting, value in (
                *((scaling, gl.GL_NEAREST) for scaling in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER)),
                *((edge, gl.GL_CLAMP_TO_EDGE) for edge in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T)),
            ):
                gl.glTexParameteri(gl.GL_TEXTURE_2D, setting, value)
            gl.glActiveTexture(gl.GL_TEXTURE0)
        unset = {name: (0.0,) * width for name, width in shader.uniforms.items()}
        own = {"SCREEN_SIZE": tree.size, "TIME": (tree.time,), "OPACITY": (opacity,)}
        self._program(shader).use(SCREEN=_SCREEN_UNIT, **(unset | given | own))
        gl.glDrawArrays(gl.GL_TRIANGLE_STRIP, 0, 4)

    def _program(self, shader: Shader) -> Program:
        known, program = self._programs.get(shader.file, (None, None))
        if known is not shader or program is None:
            try:
                fresh = Program(shaders.EFFECT_VERTEX, shaders.EFFECT_FRAGMENT + shader.code)
            except ValueError as error:
                raise ProjectError(*_problems(display_path(shader.file), str(error))) from None
            if program is not None:
                program.close()
            self._programs[shader.file] = shader, fresh
        return self._programs[shader.file][1]


def _problems(file: str, log: str) -> list[Problem]:
    found = [match for line in log.splitlines() if (match := _LOGGED_LINE.match(line))]
    problems = [Problem(Location(file, int(match[1]), int(match[2] or 1)), match[3]) for match in found]
    return problems or [Problem(Location(file), log.strip())]
