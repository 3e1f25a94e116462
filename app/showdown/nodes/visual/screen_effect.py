"""A fragment shader over the frame."""

from __future__ import annotations

from typing import Any

from showdown.canvas.commands import ScreenPass
from showdown.canvas.draw_list import DrawList
from showdown.nodes.node2d import Node2D
from showdown.resources.shader import ShaderParameters, ShaderPath
from showdown.tree.observed import checked, observed


class ScreenEffect(Node2D):
    """Runs a shader for each pixel of the screen, over what is drawn before it. While hidden it costs nothing."""

    shader: ShaderPath = observed("", "queue_redraw")
    """This is the path under assets/ of a shader file that defines `vec4 effect(vec2 point)`."""
    shader_parameters: ShaderParameters = checked({})
    """This maps the names of the shader's uniforms to their values."""

    __shades_screen__ = True

    def __parameters__(self) -> dict[str, Any]:
        return self.shader_parameters

    def __draw__(self, pen: DrawList) -> None:
        if self.shader:
            pen.__commands__.append(ScreenPass())
