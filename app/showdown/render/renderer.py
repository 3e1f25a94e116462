"""Sends a prepared frame to OpenGL, in a few instanced draws however many nodes there are."""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from typing import Any

import numpy as np
import PIL.Image
from pyglet import gl

from showdown.backends.gl import shaders
from showdown.backends.gl.copies import Copies
from showdown.backends.gl.effects import Effects
from showdown.backends.gl.program import Program, generate
from showdown.canvas.canvas import Canvas
from showdown.nodes import ScreenEffect
from showdown.render.atlas import Atlas
from showdown.render.batches import Backdrop, Batch, find_backdrop, find_batches
from showdown.render.frame import Frame
from showdown.render.letterbox import Letterbox
from showdown.render.quads import QUAD_COLUMNS, SLOT
from showdown.tree.tree import SceneTree


class Renderer:
    """Draws one tree in the current GL context. Import this module only once a context exists."""

    def __init__(self, tree: SceneTree) -> None:
        largest = gl.GLint()
        gl.glGetIntegerv(gl.GL_MAX_TEXTURE_SIZE, largest)
        self.frame = Frame(tree, largest.value)
        self._programs = {name: Program(shaders.QUAD_VERTEX, code) for name, code in shaders.QUAD_FRAGMENTS.items()}
        self._overlay_program = Program(shaders.OVERLAY_VERTEX, shaders.OVERLAY_FRAGMENT)
        self._effects = Effects()
        self._copies: Copies | None = None
        self._quad_array, self._empty_array = (generate(gl.glGenVertexArrays) for _ in range(2))
        self._quad_buffer, self._world_buffer = (generate(gl.glGenBuffers) for _ in range(2))
        self._atlas_texture, self._world_texture, self._backdrop_texture = (
            generate(gl.glGenTextures) for _ in range(3)
        )
        self._backdrop_source = generate(gl.glGenFramebuffers)
        self._sent_backdrop: np.ndarray | None = None
        self._sent: dict[int, np.ndarray] = {}
        self._sent_atlas: Atlas | None = None

        gl.glBindVertexArray(self._quad_array)
        for index in range(QUAD_COLUMNS // 4):
            gl.glEnableVertexAttribArray(index)
            gl.glVertexAttribDivisor(index, 1)

    def close(self) -> None:
        """Release the GL objects."""
        for delete, names in (
            (gl.glDeleteVertexArrays, (self._quad_array, self._empty_array)),
            (gl.glDeleteBuffers, (self._quad_buffer, self._world_buffer)),
            (gl.glDeleteTextures, (self._atlas_texture, self._world_texture, self._backdrop_texture)),
            (gl.glDeleteFramebuffers, (self._backdrop_source,)),
        ):
            for name in names:
                delete(1, name)
        for program in (*self._programs.values(), self._overlay_program):
            program.close()
        self._effects.close()
        if self._copies:
            self._copies.close()

    def show(self, tree: SceneTree) -> None:
        """Draw this tree from now on."""
        if tree is not self.frame.tree:
            self.frame = self.frame.carry_on_with(tree)

    def prepare(self, density: float, progress: float = 1.0) -> None:
        """All of a frame's work short of rasterising it."""
        self.frame.prepare(density, progress)
        self._send_atlas(self.frame.atlas)
        self._send(gl.GL_ARRAY_BUFFER, self._quad_buffer, self.frame.quads)
        self._send(gl.GL_TEXTURE_BUFFER, self._world_buffer, self.frame.world)
        if nodes := self.frame.shown_copiers():
            self._copies = self._copies or Copies()
            self._copies.send(nodes)

    def draw(
        self, box: Letterbox, progress: float = 1.0, *, density: float = 0.0, clear: bool = True, fills: bool = False
    ) -> None:
        """Draw into a box, which `fills` the framebuffer or not. Without a `density`, art is rasterised for it."""
        tree = self.frame.tree
        self.prepare(density or box.width / tree.size.x, progress)
        gl.glViewport(*box)
        backdrop = find_backdrop(self.frame, box.width, box.height)
        if clear and not (fills and backdrop):
            self._clear(box, show_background=backdrop is None)
        if backdrop is not None:
            self._copy(backdrop, box)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        gl.glActiveTexture(gl.GL_TEXTURE1)
        gl.glBindTexture(gl.GL_TEXTURE_BUFFER, self._world_texture)
        gl.glTexBuffer(gl.GL_TEXTURE_BUFFER, gl.GL_RGBA32F, self._world_buffer)
        gl.glActiveTexture(gl.GL_TEXTURE0)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._atlas_texture)
        for batch in find_batches(self.frame, len(backdrop.corners) if backdrop else 0, box.width / tree.size.x):
            self._clip(batch, box)
            draw = {"effect": self._draw_effect, "copies": self._draw_copies}.get(batch.shader, self._draw_batch)
            draw(batch, box)
        gl.glDisable(gl.GL_SCISSOR_TEST)
        if any(overlay := tree.screen.overlay()):
            self._draw_overlay(overlay)

    def _clip(self, batch: Batch, box: Letterbox) -> None:
        if (clips := self.frame.clips) is not None:
            edges = clips[int(self.frame.quads[batch.first, SLOT])] * box.width / self.frame.tree.size.x
            left, top, right, bottom = map(round, edges.tolist())
            gl.glEnable(gl.GL_SCISSOR_TEST)
            gl.glScissor(box.left + left, box.bottom + box.height - bottom, max(0, right - left), max(0, bottom - top))

    def _uniforms(self, box: Letterbox) -> dict[str, Any]:
        size, side = self.frame.tree.size, self.frame.atlas.side
        return {"screen_size": size, "density": (box.width / size.x,), "atlas_side": (side,), "atlas": 0, "world": 1}

    def _draw_copies(self, batch: Batch, box: Letterbox) -> None:
        assert self._copies is not None
        self._copies.draw(int(self.frame.quads[batch.first, SLOT]), batch, self._quad_buffer, self._uniforms(box))

    def _draw_batch(self, batch: Batch, box: Letterbox) -> None:
        self._programs[batch.shader].use(**self._uniforms(box))
        gl.glBindVertexArray(self._quad_array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._quad_buffer)
        # GL 3.3 cannot start a draw at a given instance, so the attributes are moved there instead.
        stride = QUAD_COLUMNS * 4
        for index in range(QUAD_COLUMNS // 4):
            gl.glVertexAttribPointer(index, 4, gl.GL_FLOAT, False, stride, batch.first * stride + index * 16)
        gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, batch.length)

    def _draw_effect(self, batch: Batch, box: Letterbox) -> None:
        slot, nodes = int(self.frame.quads[batch.first, SLOT]), self.frame.tree._service(Canvas).nodes
        if slot < len(nodes) and isinstance(node := nodes[slot], ScreenEffect):
            gl.glBindVertexArray(self._empty_array)
            self._effects.draw(node, box, float(self.frame.world[slot, -1]))

    def _draw_overlay(self, color: tuple[float, ...]) -> None:
        self._overlay_program.use(color=color)
        gl.glBindVertexArray(self._empty_array)
        gl.glDrawArrays(gl.GL_TRIANGLE_STRIP, 0, 4)

    def warm_up(self, box: Letterbox) -> None:
        """Draw a frame to throw away. Drivers compile a shader on its first use, which would be a hitch."""
        self.draw(box)
        self._draw_overlay((0.0,) * 4)
        for shader in self._programs:
            self._draw_batch(Batch(0, min(1, len(self.frame.quads)), shader), box)
        gl.glBindVertexArray(self._empty_array)
        for node in self.frame.tree._service(Canvas).painting_nodes():
            if isinstance(node, ScreenEffect) and node.shader:
                self._effects.draw(node, box, 0.0)

    def _copy(self, backdrop: Backdrop, box: Letterbox) -> None:
        target = gl.GLint()
        gl.glGetIntegerv(gl.GL_DRAW_FRAMEBUFFER_BINDING, target)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._backdrop_source)
        if self._sent_backdrop is not backdrop.pixels:
            self._sent_backdrop = backdrop.pixels
            # In a window's own byte order and row order, Mesa makes the blit a plain copy.
            pixels, texture = np.ascontiguousarray(backdrop.pixels[:, :, [2, 1, 0, 3]]), gl.GL_TEXTURE_2D
            height, width = pixels.shape[:2]
            gl.glBindTexture(texture, self._backdrop_texture)
            gl.glTexImage2D(
                texture, 0, gl.GL_RGBA, width, height, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, pixels.ctypes.data
            )
            gl.glFramebufferTexture2D(
                gl.GL_READ_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, texture, self._backdrop_texture, 0
            )
        for left, top in backdrop.corners:
            start, end = max(0, left), min(box.width, left + backdrop.pixels.shape[1])
            source = start - left, box.height - top, end - left, -top
            destination = box.left + start, box.bottom, box.left + end, box.bottom + box.height
            if start < end:
                gl.glBlitFramebuffer(*source, *destination, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, target.value)

    def capture(self, scale: float = 1.0) -> PIL.Image.Image:
        """The tree as it is now, at `scale` pixels to a unit."""
        box = Letterbox(0, 0, *(max(1, round(side * scale)) for side in self.frame.tree.size))
        return capture(box, lambda: self.draw(box))

    def _clear(self, box: Letterbox, show_background: bool) -> None:
        gl.glClearColor(0, 0, 0, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        if show_background and any(background := self.frame.tree.settings.background[:3]):
            gl.glEnable(gl.GL_SCISSOR_TEST)
            gl.glScissor(*box)
            gl.glClearColor(*background, 1)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
            gl.glDisable(gl.GL_SCISSOR_TEST)

    def _send(self, target: int, buffer: Any, rows: np.ndarray) -> None:
        if self._sent.get(target) is not rows:
            self._sent[target] = rows
            gl.glBindBuffer(target, buffer)
            gl.glBufferData(target, rows.nbytes, rows.ctypes.data, gl.GL_STREAM_DRAW)

    def _send_atlas(self, atlas: Atlas) -> None:
        texture, pixel_format = gl.GL_TEXTURE_2D, (gl.GL_RGBA, gl.GL_UNSIGNED_BYTE)
        gl.glBindTexture(texture, self._atlas_texture)
        if self._sent_atlas is not atlas:
            self._sent_atlas = atlas
            gl.glTexImage2D(texture, 0, gl.GL_RGBA8, atlas.side, atlas.side, 0, *pixel_format, None)
            gl.glTexParameteri(texture, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR)
            gl.glTexParameteri(texture, gl.GL_TEXTURE_WRAP_S, gl.GL_CLAMP_TO_EDGE)
            gl.glTexParameteri(texture, gl.GL_TEXTURE_WRAP_T, gl.GL_CLAMP_TO_EDGE)
        for left, top, pixels in atlas.uploads:
            height, width = pixels.shape[:2]
            gl.glTexSubImage2D(texture, 0, left, top, width, height, *pixel_format, pixels.ctypes.data)
        atlas.uploads.clear()


def _read_pixels(box: Letterbox) -> PIL.Image.Image:
    """What has been drawn in a part of the current framebuffer."""
    pixels = ctypes.create_string_buffer(box.width * box.height * 4)
    gl.glReadPixels(*box, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
    return PIL.Image.frombytes("RGB", (box.width, box.height), pixels.raw, "raw", "RGBX", 0, -1)


def capture(box: Letterbox, draw: Callable[[], None]) -> PIL.Image.Image:
    """What a function draws, into a framebuffer of the box's size that is made for it."""
    framebuffer, storage = generate(gl.glGenFramebuffers), generate(gl.glGenRenderbuffers)
    gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, storage)
    gl.glRenderbufferStorage(gl.GL_RENDERBUFFER, gl.GL_RGBA8, box.width, box.height)
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, framebuffer)
    gl.glFramebufferRenderbuffer(gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_RENDERBUFFER, storage)
    try:
        draw()
        return _read_pixels(box)
    finally:
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)
        gl.glDeleteFramebuffers(1, framebuffer)
        gl.glDeleteRenderbuffers(1, storage)
