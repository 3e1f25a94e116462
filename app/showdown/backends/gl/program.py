"""Linked GL programs."""

from __future__ import annotations

import ctypes
from typing import Any

from pyglet import gl


def generate(function: Any) -> Any:
    """A new name from one of the glGen functions."""
    name = gl.GLuint()
    function(1, name)
    return name


def bind_buffer_texture(unit: int, texture: Any, buffer: Any) -> None:
    """Let shaders read a buffer as a run of vec4s."""
    gl.glActiveTexture(gl.GL_TEXTURE0 + unit)
    gl.glBindTexture(gl.GL_TEXTURE_BUFFER, texture)
    gl.glTexBuffer(gl.GL_TEXTURE_BUFFER, gl.GL_RGBA32F, buffer)
    gl.glActiveTexture(gl.GL_TEXTURE0)


class Program:
    """pyglet's ShaderProgram cannot introspect a samplerBuffer. Bad code raises ValueError with the driver's log."""

    def __init__(self, vertex: str, fragment: str) -> None:
        self.id = gl.glCreateProgram()
        self._uniforms: dict[str, object] = {}
        logs = [self.__attach__(gl.GL_VERTEX_SHADER, vertex), self.__attach__(gl.GL_FRAGMENT_SHADER, fragment)]
        gl.glLinkProgram(self.id)
        linked = gl.GLint()
        gl.glGetProgramiv(self.id, gl.GL_LINK_STATUS, linked)
        if not linked.value:
            log = "".join(logs) or _log(gl.glGetProgramInfoLog, self.id)
            self.close()
            raise ValueError(log)

    def __attach__(self, kind: int, code: str) -> str:
        stage, text = gl.glCreateShader(kind), ctypes.create_string_buffer(code.encode())
        gl.glShaderSource(stage, 1, ctypes.byref(ctypes.cast(text, ctypes.POINTER(ctypes.c_char))), None)
        gl.glCompileShader(stage)
        gl.glAttachShader(self.id, stage)
        log = _log(gl.glGetShaderInfoLog, stage)
        gl.glDeleteShader(stage)
        return log

    def use(self, /, **uniforms: int | tuple[float, ...]) -> None:
        """Make this the current program. An int is one, or names a texture unit, and a tuple holds floats."""
        gl.glUseProgram(self.id)
        for name, value in uniforms.items():
            if self._uniforms.get(name) == value:
                continue
            self._uniforms[name] = value
            location = gl.glGetUniformLocation(self.id, name.encode())
            if isinstance(value, int):
                gl.glUniform1i(location, value)
            else:
                getattr(gl, f"glUniform{len(value)}f")(location, *value)

    def close(self) -> None:
        gl.glDeleteProgram(self.id)


def _log(read: Any, name: int) -> str:
    text = ctypes.create_string_buffer(4096)
    read(name, len(text), None, text)
    return text.value.decode(errors="replace")


def set_sampling(scaling: int, edge: int) -> None:
    for setting, value in (
        (gl.GL_TEXTURE_MIN_FILTER, scaling), (gl.GL_TEXTURE_MAG_FILTER, scaling),
        (gl.GL_TEXTURE_WRAP_S, edge), (gl.GL_TEXTURE_WRAP_T, edge),
    ):  # fmt: skip
        gl.glTexParameteri(gl.GL_TEXTURE_2D, setting, value)
