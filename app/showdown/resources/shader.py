"""Shader files, and the values of their uniforms. Only drawing compiles one."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from showdown.errors import Location, Problem, ProjectError, did_you_mean, display_path
from showdown.math.color import Color
from showdown.resources.asset import Asset, AssetLoader, AssetPath
from showdown.resources.bitmap import Art
from showdown.resources.texture import Texture, art_for

_WIDTHS = {"float": 1, "int": 1, "bool": 1, "vec2": 2, "vec3": 3, "vec4": 4, "sampler2D": 0}
_MOST_TEXTURES = 8
_COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_UNIFORM = re.compile(r"\buniform\s+(?:(?:lowp|mediump|highp)\s+)?(\w+)\s+([^;]+)")
_DECLARED = re.compile(r"(\w+)\s*([^=,]*)(?:=\s*(?:\w+\s*\(([^;]*?)\)(?=\s*(?:,|$))|([^,]+)))?")

# Text is the path of a texture, or a colour.
ShaderParameters = dict[str, float | bool | tuple[float, ...] | str]
UniformValue = tuple[float, ...] | Art | None


class Uniform(NamedTuple):
    """`default` holds as many numbers as the type does, which is none for a texture."""

    glsl_type: str
    default: tuple[float, ...]


class Shader(Asset):
    """GLSL 330 that defines `vec4 fragment(vec2 uv, vec4 color)` for a node, or `vec4 effect(vec2 point)`."""

    suffixes = (".glsl",)

    def __init__(self, file: Path, content: bytes) -> None:
        super().__init__(file, content)
        # With comments blanked, each character keeps its line and column.
        self.code = _COMMENT.sub(lambda comment: re.sub(".", " ", comment[0]), content.decode("utf-8-sig"))
        self.is_effect = bool(re.search(r"\bvec4\s+effect\s*\(", self.code))
        if not self.is_effect and not re.search(r"\bvec4\s+fragment\s*\(", self.code):
            raise ValueError(
                "a shader must define `vec4 effect(vec2 point)` for a ScreenEffect,"
                " or `vec4 fragment(vec2 uv, vec4 color)` for any other node"
            )
        self.reads_screen = self.is_effect and bool(re.search(r"\bscreen\s*\(", self.code))
        self.uniforms: dict[str, Uniform] = {}
        for statement in _UNIFORM.finditer(self.code):
            try:
                self._declare(*statement.groups())
            except ValueError as error:
                *above, before = self.code[: statement.start()].split("\n")
                where = Location(display_path(file), len(above) + 1, len(before) + 1)
                raise ProjectError(Problem(where, str(error))) from None

    def _declare(self, kind: str, declared: str) -> None:
        if kind not in _WIDTHS:
            raise ValueError(f"a uniform is a {', '.join(_WIDTHS)}, not a {kind}")
        for name, extra, listed, single in _DECLARED.findall(declared):
            default = _numbers_in(listed or single or "0", _WIDTHS[kind])
            if (extra.strip() or default is None) and not self.is_effect:
                raise ValueError(f"write `uniform {kind} {name};`, with no more than a default of plain numbers")
            self.uniforms[name] = Uniform(kind, default or (0.0,) * _WIDTHS[kind])
        if sum(not uniform.default for uniform in self.uniforms.values()) > _MOST_TEXTURES:
            raise ValueError(f"a shader reads at most {_MOST_TEXTURES} textures")

    def value_for(self, name: str, value: Any, load_asset: AssetLoader) -> UniformValue:
        """A parameter as its uniform holds it. Raises ValueError if it does not fit."""
        if name not in self.uniforms:
            raise ValueError(f"{self.file.name} has no uniform '{name}'{did_you_mean(name, self.uniforms)}")
        if not (width := len(self.uniforms[name].default)):
            if not isinstance(value, str | Texture):
                raise ValueError(f"the uniform '{name}' holds a texture, not {value!r}")
            return art_for(value, load_asset)
        if isinstance(value, str) and width >= 3:
            value = Color.of(value)
        try:
            numbers = tuple(map(float, value if isinstance(value, Sequence) else [value]))
        except (TypeError, ValueError):
            raise ValueError(f"the uniform '{name}' holds numbers, not {value!r}") from None
        if len(numbers) != width and not (isinstance(value, Color) and width == 3):
            raise ValueError(f"the uniform '{name}' holds {width} numbers, not {len(numbers)}")
        return numbers[:width]

    def values_for(self, parameters: Mapping[str, Any], load_asset: AssetLoader) -> dict[str, UniformValue]:
        """The value of every uniform, in order. A texture that has not been given is None."""
        given = {name: self.value_for(name, value, load_asset) for name, value in parameters.items()}
        return {name: uniform.default or None for name, uniform in self.uniforms.items()} | given


def wrong_shader(shader: Shader) -> str:
    """The message for a shader on the wrong kind of node."""
    if shader.is_effect:
        return f"{shader.file.name} is for a ScreenEffect; this node's must define `vec4 fragment(vec2 uv, vec4 color)`"
    return f"{shader.file.name} is for other nodes; a ScreenEffect's must define `vec4 effect(vec2 point)`"


def _numbers_in(text: str, width: int) -> tuple[float, ...] | None:
    try:
        numbers = tuple(map(float, text.replace("true", "1").replace("false", "0").replace("f", "").split(",")))
    except ValueError:
        return None
    return numbers * width if len(numbers) == 1 else numbers if len(numbers) == width else None


ShaderPath = Annotated[str, AssetPath(Shader)]
"""A property's type: the path of a shader under assets/."""
