"""The selected node's properties, each with a control that suits its type."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from showdown.core.vector import Vector2
from showdown.errors import ProjectError, ShowdownError
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.nodes import CheckBox, Control, Label, OptionButton, ScrollContainer
from showdown.nodes.types import node_type_of
from showdown.resources.rules import Checked, LayerNames
from showdown.scene.blueprint import provenance
from showdown.scene.dump import dump_node
from showdown.scene.source import Document, parse
from showdown.scene.values import read_value
from showdown.tools.editing.editor import Editor, home_of
from showdown.tools.editing.spelling import for_file, in_one_line
from showdown.tools.inspector.choices import fixed_choices, names_something, notes_of, script_names, things_named_by
from showdown.tools.inspector.fields import NumberField, TextField
from showdown.tools.look import DIM, GAP, ROW, TEXT, button, in_a_row
from showdown.tree.node import Node
from showdown.tree.properties import properties_of, unwrap

_NAME_WIDTH, _VALUE_WIDTH = 134.0, 204.0
_SHOWN_AS_ANOTHER = {"x": "position", "y": "position", "rotation": "rotation_degrees", "alpha": "modulate"}
_IN_WHOLE_UNITS = ("position", "size", "offset", "rotation_degrees", "tile_size")
_NOTHING = "(none)"

Show = Callable[[Any], None]


class Host(Protocol):
    editor: Editor

    def guarded(self, action: Callable[..., object], *arguments: object) -> None: ...

    def rename(self, name: str) -> None: ...

    def choose(self, title: str, choices: list[str], on_chosen: Callable[[str], None]) -> None: ...

    def pick_color(self, title: str, color: Color, on_change: Callable[[Color, bool], None]) -> None: ...


class Sheet(ScrollContainer):
    """What a file sets has a bright name, and a button that takes it out again."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.show_scroll_bar = True
        self._host, self._editor = host, host.editor
        self._built_for: tuple[str, type] | None = None
        self.rows: dict[str, Control] = {}
        self._shows: dict[str, Show] = {}

    def refresh(self, node: Node | None) -> None:
        if (subject := (node.get_path(), type(node)) if node else None) != self._built_for:
            self._build(node, keeps_place=bool(subject and self._built_for and subject[0] == self._built_for[0]))
            self._built_for = subject
        if node is None:
            return
        in_files, own = _set_in_files(node), _set_here(node)
        for name, row in self.rows.items():
            try:
                self._shows[name](self._value(node, name))
            except Exception:  # A script's getter may raise, or give what its type does not allow.
                row.get_child(0).color = "#FF4060"
                continue
            row.get_child(0).color, row.get_child(-1).visible = TEXT if name in in_files else DIM, name in own

    def _value(self, node: Node, name: str) -> Any:
        if name in ("script", "groups") and name not in properties_of(type(node)):
            return dump_node(node).get("script", "") if name == "script" else list(node.get_groups())
        return getattr(node, name, None)

    def _build(self, node: Node | None, keeps_place: bool) -> None:
        for child in self.get_children():
            child.free()
        self.rows, self._shows, self.scroll_vertical = {}, {}, self.scroll_vertical * keeps_place
        if node is None:
            return
        page, declared = self.add_child(Control()), {"script": str, "groups": list[str]} | properties_of(type(node))
        for name in _in_order(node, declared):
            self.rows[name] = row = page.add_child(Control(y=len(self.rows) * (ROW + 2)))
            label = Label(text=name, size=(_NAME_WIDTH, ROW), vertical_alignment="center", shrink_to_fit=True)
            controls, self._shows[name] = self._controls_for(name, declared[name])
            reset = button(
                "\N{MULTIPLICATION SIGN}",
                20,
                partial(self._host.guarded, self._editor.reset, name),
                "Take it out of the file",
            )
            in_a_row(row, (0, 0), label, *controls)
            in_a_row(row, (_NAME_WIDTH + _VALUE_WIDTH + 2 * GAP, 0), reset)
        page.size = Vector2(_NAME_WIDTH + _VALUE_WIDTH, len(self.rows) * (ROW + 2))

    def _controls_for(self, name: str, annotation: Any) -> tuple[list[Control], Show]:
        kind = unwrap(annotation)
        if name == "name":
            field = TextField(partial(self._host.guarded, self._host.rename), size=(_VALUE_WIDTH, ROW))
            return [field], field.show_text
        if name == "script" or names_something(annotation):
            return self._chosen_text(name, annotation)
        if LayerNames in notes_of(annotation):
            return self._layers(name)
        if choices := fixed_choices(annotation):
            return self._option(name, choices + ["null"] * (type(None) in getattr(annotation, "__args__", ())))
        if kind is bool:
            box = CheckBox(focus_mode="none", size=(ROW, ROW))
            box.toggled.connect(partial(self._set, name))
            return [box], lambda value: box.set_pressed_no_signal(bool(value))
        if kind is Color:
            return self._color(name)
        if kind in (int, float, Vector2, Rect2):
            return self._numbers(name, kind, annotation)
        field = TextField(partial(self._set_text if kind is str else self._set_yaml, name), size=(_VALUE_WIDTH, ROW))
        return [field], lambda value: field.show_text(_as_text(value) if kind is str else _as_yaml(value))

    def _numbers(self, name: str, kind: Any, annotation: Any) -> tuple[list[Control], Show]:
        count = len(getattr(kind, "_fields", "."))

        def with_part(index: int, number: Any) -> Any:
            if count == 1 or number is None:
                return number
            parts = [round(each, 6) for each in getattr(self._editor.selected, name, None) or [0.0] * count]
            parts[index] = number
            return kind(*parts) if isinstance(number, int | float) else parts

        def typed(index: int, text: str) -> None:
            self._host.guarded(lambda: self._editor.set(name, with_part(index, self._parsed(name, text))))

        def dragged(index: int, number: float, is_final: bool) -> None:
            self._drag(name, with_part(index, round(number) if kind is int else number), is_final)

        width = (_VALUE_WIDTH + GAP) / count - GAP
        fields = [
            NumberField(partial(typed, index), partial(dragged, index), size=(width, ROW)) for index in range(count)
        ]
        for field in fields:
            field.least_step = 1.0 if name in _IN_WHOLE_UNITS else 0.2 if kind is int else 0.001
            for note in notes_of(annotation):
                field.bounds = note.bounds if isinstance(note, Checked) and note.bounds else field.bounds

        def show(value: Any) -> None:
            for index, field in enumerate(fields):
                field.show_text("") if value is None else field.show_number(value[index] if count > 1 else value)

        return list(fields), show

    def _color(self, name: str) -> tuple[list[Control], Show]:
        def pick() -> None:
            now = Color.of(getattr(self._editor.selected, name, None) or Color.WHITE)
            self._host.pick_color(name, now, lambda color, is_final: self._drag(name, for_file(color), is_final))

        def typed(text: str) -> None:
            self._set_yaml(name, text) if text.strip()[:1] in ("[", "") else self._set(name, text.strip())

        swatch, field = button("", 60, pick), TextField(typed, size=(_VALUE_WIDTH - 60 - GAP, ROW))

        def show(value: Any) -> None:
            swatch.fill_color = Color.of(value or "#00000040")
            field.show_text(_as_yaml(value and Color.of(value)).strip('"'))

        return [swatch, field], show

    def _option(self, name: str, choices: list[str]) -> tuple[list[Control], Show]:
        option = OptionButton(items=choices, size=(_VALUE_WIDTH, ROW), focus_mode="none")
        option.item_selected.connect(
            lambda index: self._set(name, None if choices[index] == "null" else choices[index])
        )

        def show(value: Any) -> None:
            if not option.is_open:
                option.selected = choices.index("null" if value is None else str(for_file(value)))

        return [option], show

    def _chosen_text(self, name: str, annotation: Any) -> tuple[list[Control], Show]:
        def take(text: str) -> None:
            is_nothing = text.strip() in ("", _NOTHING)
            if is_nothing and (name == "script" or unwrap(annotation) is not str):
                return self._host.guarded(self._editor.reset, name)
            return self._set(name, "" if is_nothing else text.strip())

        def browse() -> None:
            if (node := self._editor.selected) is not None:
                project = self._editor.session.project
                things = script_names(project) if name == "script" else things_named_by(annotation, node, project)
                self._host.choose(name, [*things, _NOTHING], take)

        field = TextField(take, size=(_VALUE_WIDTH - 26 - GAP, ROW))
        return [field, button("...", 26, browse)], lambda value: field.show_text(_as_text(for_file(value)))

    def _layers(self, name: str) -> tuple[list[Control], Show]:
        def names_in(bits: int) -> list[str] | int:
            layers = self._editor.session.tree.settings.layers
            return (
                [layer for index, layer in enumerate(layers) if bits >> index & 1] if bits < 1 << len(layers) else bits
            )

        def toggle(layer: str) -> None:
            bit = 1 << self._editor.session.tree.settings.layers.index(layer)
            self._set(name, names_in(getattr(self._editor.selected, name, 0) ^ bit))

        def browse() -> None:
            self._host.choose(f"Add to {name}, or take away", self._editor.session.tree.settings.layers, toggle)

        field = TextField(partial(self._set_yaml, name), size=(_VALUE_WIDTH - 26 - GAP, ROW))
        return [field, button("...", 26, browse)], lambda bits: field.show_text(in_one_line(names_in(bits)))

    def _set(self, name: str, value: Any) -> None:
        self._host.guarded(self._editor.set, name, value)

    def _drag(self, name: str, value: Any, is_final: bool) -> None:
        self._host.guarded(self._editor.set if is_final else self._editor.preview, name, value)

    def _set_text(self, name: str, text: str) -> None:
        self._set(name, text.replace("\\n", "\n"))

    def _set_yaml(self, name: str, text: str) -> None:
        self._host.guarded(lambda: self._editor.set(name, self._parsed(name, text)))

    def _parsed(self, name: str, text: str) -> Any:
        try:
            source = parse(Document(name, (text.strip() or "null").encode(errors="replace")))
            return read_value(source, Any, self._editor.session.project.context())
        except ProjectError as error:
            raise ShowdownError(f"{name}: {error.problems[0].message}") from None


def _as_text(value: Any) -> str:
    return "" if value is None else str(value).replace("\n", "\\n")


def _as_yaml(value: Any) -> str:
    if hasattr(value, "__len__") and len(value) > 1000:
        return f"{len(value):,} items"
    return "" if value is None else in_one_line(for_file(value))


def _set_in_files(node: Node) -> set[str]:
    return {_SHOWN_AS_ANOTHER.get(name, name) for name in getattr(provenance(node).blueprint, "properties", ())}


def _set_here(node: Node) -> set[str]:
    """By the file that edits go to."""
    blueprint, home = provenance(node).blueprint, home_of(node)
    if not (blueprint and home and blueprint.last_applied) or blueprint.last_applied.document.file != home.file:
        return set()
    return {_SHOWN_AS_ANOTHER.get(name, name) for name in blueprint.last_applied.entries} - {"name", "script"}


def _in_order(node: Node, declared: dict[str, Any]) -> list[str]:
    """What the script declares and the scene sets is what its author is most likely tuning."""
    built_in, in_files = {"script", "groups", *properties_of(node_type_of(type(node)))}, _set_in_files(node)
    shown = [name for name in declared if not (name in _SHOWN_AS_ANOTHER and name in built_in)]
    depth = {name: index for index, base in enumerate(type(node).__mro__[:-1]) for name in properties_of(base)}
    return sorted(
        shown,
        key=lambda name: (
            name != "name",
            name != "position",
            name in built_in,
            name not in in_files,
            depth.get(name, 99),
        ),
    )
