"""Draws live copies straight from their arrays."""

from __future__ import annotations

from typing import Any

import numpy as np
from pyglet import gl

from showdown.backends.gl.program import Program, bind_buffer_texture, generate
from showdown.canvas.commands import COPY_ARRAYS
from showdown.render.batches import Batch
from showdown.render.materials import Material

_QUADS_UNIT = 3


class Copies:
    """A script can change an array with no sign of it, so those of every node on show are sent each frame."""

    def __init__(self) -> None:
        self._vertex_array = generate(gl.glGenVertexArrays)
        self._buffer = generate(gl.glGenBuffers)
        self._quads_texture = generate(gl.glGenTextures)
        self._capacity = 0
        self._starts: dict[Material, tuple[int, list[int]]] = {}
        gl.glBindVertexArray(self._vertex_array)
        for index in range(len(COPY_ARRAYS)):
            gl.glEnableVertexAttribArray(index)
            gl.glVertexAttribDivisor(index, 1)

    def close(self) -> None:
        gl.glDeleteVertexArrays(1, self._vertex_array)
        gl.glDeleteBuffers(1, self._buffer)
        gl.glDeleteTextures(1, self._quads_texture)

    def send(self, materials: list[Material]) -> None:
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        needed = sum(array.nbytes for material in materials for array in (material.copies or {}).values())
        if needed > self._capacity:
            self._capacity = needed * 3 // 2
            gl.glBufferData(gl.GL_ARRAY_BUFFER, self._capacity, None, gl.GL_STREAM_DRAW)
        self._starts, offset = {}, 0
        for material in materials:
            starts = []
            for array in (material.copies or {}).values():
                gl.glBufferSubData(gl.GL_ARRAY_BUFFER, offset, array.nbytes, array.ctypes.data)
                starts.append(offset)
                offset += array.nbytes
            self._starts[material] = len(array), starts

    def draw(self, looks: Batch, program: Program, quad_buffer: Any) -> None:
        bind_buffer_texture(_QUADS_UNIT, self._quads_texture, quad_buffer)
        program.use(sd_quads=_QUADS_UNIT, sd_first_look=looks.first, sd_looks=looks.length)
        count, starts = self._starts[looks.material]
        gl.glBindVertexArray(self._vertex_array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        for index, ((kind, shape, _), start) in enumerate(zip(COPY_ARRAYS.values(), starts, strict=True)):
            gl_type = gl.GL_INT if kind is np.int32 else gl.GL_FLOAT
            gl.glVertexAttribPointer(index, shape[0] if shape else 1, gl_type, False, 0, start)
        gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, count)
