"""The renderer's back end for OpenGL 3.3."""

from __future__ import annotations

import ctypes
from collections import defaultdict
from collections.abc import Callable
from itertools import chain, product
from typing import Any

import numpy as np
import PIL.Image
from pyglet import gl

from showdown.backends.gl import shaders
from showdown.backends.gl.copies import Copies
from showdown.backends.gl.game_shaders import GameShaders
from showdown.backends.gl.light_map import LightMap
from showdown.backends.gl.program import Program, bind_buffer_texture, generate
from showdown.backends.gl.target import Target
from showdown.math.color import Color
from showdown.render.atlas import Atlas, Region
from showdown.render.backend import View
from showdown.render.batches import Backdrop, Batch
from showdown.render.letterbox import Letterbox
from showdown.render.quad import QUAD
from showdown.render.sight import Sight
from showdown.resources.bitmap import Art

_ATLAS_UNIT, _PLACES_UNIT, _MASK_UNIT, _VALUES_UNIT = 0, 1, 2, 4
_VEC4 = 16


class GLBackend:
    """Works in the context that is current when it is made."""

    def __init__(self) -> None:
        largest = gl.GLint()
        gl.glGetIntegerv(gl.GL_MAX_TEXTURE_SIZE, largest)
        self.max_texture_side: int = largest.value
        self._programs = dict[tuple[str, bool], Program]()
        self._light_map: LightMap | None = None
        self._light_arts: dict[int, list[Art | None]] = {}
        self._targets: defaultdict[object, Target] = defaultdict(Target)
        self._overlay_program = Program(shaders.OVERLAY_VERTEX, shaders.OVERLAY_FRAGMENT)
        self._game_shaders = GameShaders()
        self._copies: Copies | None = None
        self._arrays = [generate(gl.glGenVertexArrays) for _ in range(3)]
        self._empty_array = self._arrays[0]  # The others read one quad at a time, and two.
        self._buffers = self._quad_buffer, self._place_buffer, self._value_buffer = [
            generate(gl.glGenBuffers) for _ in range(3)
        ]
        self._textures = [generate(gl.glGenTextures) for _ in range(3)]
        self._pages: list[Any] = []
        self._backdrop_texture, self._place_texture, self._value_texture = self._textures
        self._backdrop_source = generate(gl.glGenFramebuffers)
        self._page_writer = generate(gl.glGenFramebuffers)
        self._sent_backdrop: np.ndarray | None = None
        self._sent: dict[int, np.ndarray] = {}
        self._sent_atlas: Atlas | None = None
        for records in (1, 2):
            gl.glBindVertexArray(self._arrays[records])
            for index in range(records * QUAD.itemsize // _VEC4):
                gl.glEnableVertexAttribArray(index)
                gl.glVertexAttribDivisor(index, 1)

    def close(self) -> None:
        for delete, names in (
            (gl.glDeleteVertexArrays, self._arrays),
            (gl.glDeleteBuffers, self._buffers),
            (gl.glDeleteTextures, self._textures + self._pages),
            (gl.glDeleteFramebuffers, [self._backdrop_source, self._page_writer]),
        ):
            for name in names:
                delete(1, name)
        parts = self._overlay_program, self._game_shaders, self._copies, self._light_map
        for part in (*self._programs.values(), *self._targets.values(), *parts):
            if part is not None:
                part.close()

    def upload(self, frame: Sight) -> None:
        self._send_atlas(frame.atlas)
        self._send(gl.GL_ARRAY_BUFFER, self._quad_buffer, frame.quads)
        self._send(gl.GL_TEXTURE_BUFFER, self._place_buffer, frame.places)
        self._send(gl.GL_TEXTURE_BUFFER, self._value_buffer, frame.materials.values)
        self._light_arts[frame.slot] = frame.lighting.arts if frame.lighting else []
        self._game_shaders.keep_textures_of(frame.materials.in_use, list(chain(*self._light_arts.values())))
        if copied := frame.materials.shown_copies(frame.places):
            self._copies = self._copies or Copies()
            self._copies.send(copied)

    def clear(self, box: Letterbox, color: Color) -> None:
        gl.glClearColor(0, 0, 0, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        if any(color[:3]):
            gl.glEnable(gl.GL_SCISSOR_TEST)
            gl.glScissor(*box)
            gl.glClearColor(*color[:3], 1)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
            gl.glDisable(gl.GL_SCISSOR_TEST)

    def copy_backdrop(self, backdrop: Backdrop, box: Letterbox) -> None:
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

    def draw(self, batches: list[Batch], view: View, overlay: tuple[float, ...] | None) -> None:
        gl.glViewport(*view.box)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        bind_buffer_texture(_PLACES_UNIT, self._place_texture, self._place_buffer)
        try:
            for batch in batches:
                self._draw_batch(batch, view)
        finally:
            gl.glDisable(gl.GL_SCISSOR_TEST)
        if overlay is not None:
            self._overlay_program.use(color=overlay)
            self._cover_screen()

    def draw_inset(self, inset: Sight, batches: list[Batch], view: View, clear: Color, regions: list[Region]) -> None:
        self.upload(inset)
        width, height = view.box[2:]
        with self._targets["inset"].drawing(width, height, clear):
            self.draw(batches, view, None)
            gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, self._page_writer)
            for left, top, right, bottom in (map(int, region) for region in regions):
                page, above = top // inset.atlas.side, top // inset.atlas.side * inset.atlas.side
                attachment = gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self._pages[page], 0
                gl.glFramebufferTexture2D(gl.GL_DRAW_FRAMEBUFFER, *attachment)
                # The picture, upside down as the atlas has it, and the edge round it that filtering reads.
                columns = (0, 1, left - 1, left), (0, width, left, right), (width - 1, width, right, right + 1)
                rows = (height, height - 1, top - 1, top), (height, 0, top, bottom), (1, 0, bottom, bottom + 1)
                for (x0, x1, u0, u1), (y0, y1, v0, v1) in product(columns, rows):
                    places = x0, y0, x1, y1, u0, v0 - above, u1, v1 - above
                    gl.glBlitFramebuffer(*places, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)

    def capture(self, box: Letterbox, draw: Callable[[], None]) -> PIL.Image.Image:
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

    def _draw_batch(self, batch: Batch, view: View, nesting: int = 0) -> None:
        if batch.lighting is not None:
            gl.glDisable(gl.GL_SCISSOR_TEST)
            gl.glBindVertexArray(self._empty_array)
            self._light_map = self._light_map or LightMap(self._game_shaders.bind_texture)
            return self._light_map.draw(batch.lighting, view)
        _clip(batch, view)
        if batch.mask is not None:
            mask, box = self._targets["mask", nesting], view.box
            with mask.drawing(box.left + box.width, box.bottom + box.height, (0, 0, 0, 0)):
                for part in batch.mask:
                    self._draw_batch(part, view, nesting + 1)
            _clip(batch, view)
            gl.glActiveTexture(gl.GL_TEXTURE0 + _MASK_UNIT)
            gl.glBindTexture(gl.GL_TEXTURE_2D, mask.texture)
            gl.glActiveTexture(gl.GL_TEXTURE0)
        if batch.material.multiplies:
            gl.glBlendFunc(gl.GL_DST_COLOR, gl.GL_ONE_MINUS_SRC_ALPHA)
        if batch.program == "effect":
            self._game_shaders.program_for(batch, view).use(SCREEN_SIZE=view.size, OPACITY=(batch.opacity,))
            self._cover_screen()
        else:
            self._draw_quads(batch, view)
        if batch.material.multiplies:
            gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        return None

    def _draw_quads(self, batch: Batch, view: View) -> None:
        assert self._sent_atlas is not None
        copies = self._copies if batch.program == "copies" else None
        if batch.material.shader:
            bind_buffer_texture(_VALUES_UNIT, self._value_texture, self._value_buffer)
            program = self._game_shaders.program_for(batch, view)
        else:
            if (key := (batch.program, batch.mask is not None)) not in self._programs:
                self._programs[key] = Program(*shaders.built_in(*key))
            program = self._programs[key]
        program.use(
            sd_screen_size=view.size, sd_box_size=view.box[2:], sd_atlas_side=(self._sent_atlas.side,),
            sd_atlas=_ATLAS_UNIT, sd_places=_PLACES_UNIT, sd_values=_VALUES_UNIT, sd_mask=_MASK_UNIT,
            sd_page_top=(batch.page * self._sent_atlas.side,),
        )  # fmt: skip
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._pages[batch.page])
        if copies:
            return copies.draw(batch, program, self._quad_buffer)
        records = 2 if batch.program == "painted" else 1
        gl.glBindVertexArray(self._arrays[records])
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._quad_buffer)
        # GL 3.3 cannot start a draw at a given instance, so the attributes are moved there instead.
        stride, start = QUAD.itemsize * records, QUAD.itemsize * batch.first
        for index in range(stride // _VEC4):
            gl.glVertexAttribPointer(index, 4, gl.GL_FLOAT, False, stride, start + index * _VEC4)
        gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, batch.length // records)
        return None

    def _cover_screen(self) -> None:
        gl.glBindVertexArray(self._empty_array)
        gl.glDrawArrays(gl.GL_TRIANGLE_STRIP, 0, 4)

    def _send(self, target: int, buffer: Any, rows: np.ndarray) -> None:
        if self._sent.get(buffer.value) is not rows:
            self._sent[buffer.value] = rows
            gl.glBindBuffer(target, buffer)
            gl.glBufferData(target, rows.nbytes, rows.ctypes.data, gl.GL_STREAM_DRAW)

    def _send_atlas(self, atlas: Atlas) -> None:
        texture, pixel_format = gl.GL_TEXTURE_2D, (gl.GL_RGBA, gl.GL_UNSIGNED_BYTE)
        while self._sent_atlas is not atlas and self._pages:
            gl.glDeleteTextures(1, self._pages.pop())
        self._sent_atlas = atlas
        while len(self._pages) < atlas.pages:
            self._pages.append(generate(gl.glGenTextures))
            gl.glBindTexture(texture, self._pages[-1])
            gl.glTexImage2D(texture, 0, gl.GL_RGBA8, atlas.side, atlas.side, 0, *pixel_format, None)
            gl.glTexParameteri(texture, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR)
            gl.glTexParameteri(texture, gl.GL_TEXTURE_WRAP_S, gl.GL_CLAMP_TO_EDGE)
            gl.glTexParameteri(texture, gl.GL_TEXTURE_WRAP_T, gl.GL_CLAMP_TO_EDGE)
        bound = None
        for left, top, pixels in atlas.uploads:
            (height, width), (page, top) = pixels.shape[:2], divmod(top, atlas.side)
            if page != bound:
                gl.glBindTexture(texture, self._pages[bound := page])
            gl.glTexSubImage2D(texture, 0, left, top, width, height, *pixel_format, pixels.ctypes.data)
        atlas.uploads.clear()


def _clip(batch: Batch, view: View) -> None:
    if batch.clip is not None:
        box, density = view.box, view.box.width / view.size.x
        left, top, right, bottom = (round(edge * density) for edge in batch.clip)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glScissor(box.left + left, box.bottom + box.height - bottom, max(0, right - left), max(0, bottom - top))


def _read_pixels(box: Letterbox) -> PIL.Image.Image:
    """What has been drawn in a part of the current framebuffer."""
    pixels = ctypes.create_string_buffer(box.width * box.height * 4)
    gl.glReadPixels(*box, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
    return PIL.Image.frombytes("RGB", (box.width, box.height), pixels.raw, "raw", "RGBX", 0, -1)
