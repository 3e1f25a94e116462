"""Textures to draw into."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pyglet import gl

from showdown.backends.gl.program import generate, set_sampling


class Target:
    """Its texture only ever grows, so what is drawn may fill just the bottom left of `size`."""

    def __init__(self) -> None:
        self.texture, self._framebuffer = generate(gl.glGenTextures), generate(gl.glGenFramebuffers)
        self.size = 0, 0

    def close(self) -> None:
        gl.glDeleteFramebuffers(1, self._framebuffer)
        gl.glDeleteTextures(1, self.texture)

    @contextmanager
    def drawing(self, width: int, height: int, clear: Sequence[float]) -> Iterator[None]:
        """Draw into it, and then go back to the target from before. The scissor applies to the clearing."""
        before = gl.GLint()
        gl.glGetIntegerv(gl.GL_DRAW_FRAMEBUFFER_BINDING, before)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._framebuffer)
        if width > self.size[0] or height > self.size[1]:
            self.size, kind = (max(width, self.size[0]), max(height, self.size[1])), gl.GL_TEXTURE_2D
            gl.glBindTexture(kind, self.texture)
            gl.glTexImage2D(kind, 0, gl.GL_RGBA8, *self.size, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, None)
            set_sampling(gl.GL_LINEAR, gl.GL_CLAMP_TO_EDGE)
            gl.glFramebufferTexture2D(gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, kind, self.texture, 0)
        gl.glClearColor(*clear)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        try:
            yield
        finally:
            gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, before.value)
