"""Draws MultiSprite2D nodes straight from their arrays. Import this module only once a context exists."""

from __future__ import annotations

from typing import Any

import numpy as np
from pyglet import gl

from showdown.backends.gl import shaders
from showdown.backends.gl.program import Program, generate
from showdown.nodes import MultiSprite2D
from showdown.nodes.visual.multi_sprite2d import COLUMNS
from showdown.render.batches import Batch

_QUADS_UNIT = 3


class Copies:
    """A script can change an array with no sign of it, so those of every node on show are sent each frame."""

    def __init__(self) -> None:
        self._vertex_array = generate(gl.glGenVertexArrays)
        self._buffer = generate(gl.glGenBuffers)
        self._quads_texture = generate(gl.glGenTextures)
        self._program = Program(shaders.COPIES_VERTEX, shaders.QUAD_FRAGMENTS["any"])
        self._capacity = 0
        self._starts: dict[int, tuple[int, list[int]]] = {}
        gl.glBindVertexArray(self._vertex_array)
        for index in range(len(COLUMNS)):
            gl.glEnableVertexAttribArray(index)
            gl.glVertexAttribDivisor(index, 1)

    def close(self) -> None:
        gl.glDeleteVertexArrays(1, self._vertex_array)
        gl.glDeleteBuffers(1, self._buffer)
        gl.glDeleteTextures(1, self._quads_texture)
        self._program.close()

    def send(self, nodes: list[MultiSprite2D]) -> None:
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        needed = sum(array.nbytes for node in nodes for array in node._arrays.values())
        if needed > self._capacity:
            self._capacity = needed * 3 // 2
            gl.glBufferData(gl.GL_ARRAY_BUFFER, self._capacity, None, gl.GL_STREAM_DRAW)
        self._starts, offset = {}, 0
        for node in nodes:
            starts = []
            for array in node._arrays.values():
                gl.glBufferSubData(gl.GL_ARRAY_BUFFER, offset, array.nbytes, array.ctypes.data)
                starts.append(offset)
                offset += array.nbytes
            self._starts[node._slot] = node.count, starts

    def draw(self, slot: int, looks: Batch, quad_buffer: Any, uniforms: dict[str, Any]) -> None:
        gl.glActiveTexture(gl.GL_TEXTURE0 + _QUADS_UNIT)
        gl.glBindTexture(gl.GL_TEXTURE_BUFFER, self._quads_texture)
        gl.glTexBuffer(gl.GL_TEXTURE_BUFFER, gl.GL_RGBA32F, quad_buffer)
        gl.glActiveTexture(gl.GL_TEXTURE0)
        self._program.use(**uniforms, quads=_QUADS_UNIT, first_look=looks.first, looks=looks.length)
        count, starts = self._starts[slot]
        gl.glBindVertexArray(self._vertex_array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        for index, ((kind, shape, _), start) in enumerate(zip(COLUMNS.values(), starts, strict=True)):
            gl_type = gl.GL_INT if kind is np.int32 else gl.GL_FLOAT
            gl.glVertexAttribPointer(index, shape[0] if shape else 1, gl_type, False, 0, start)
        gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, count)
