"""Finds the texts that a game's translators need, in its scenes, scripts, data and game.yaml."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable, Iterator
from dataclasses import is_dataclass
from functools import cache
from itertools import cycle
from pathlib import Path, PurePosixPath
from types import UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from showdown.errors import Location, display_path, warn
from showdown.nodes.ui.options_screen import OptionsScreen, action_title, offered_actions
from showdown.nodes.ui.tab_container import TabContainer
from showdown.resources.settings import GameSettings
from showdown.resources.translation import Translatable
from showdown.scene.blueprint import Blueprint
from showdown.scene.files import SETTINGS_FILE, YAML_SUFFIXES
from showdown.scene.game_extensions import data_kind, data_kinds
from showdown.scene.project import Project
from showdown.scene.scripts import check_syntax
from showdown.scene.source import Source
from showdown.scene.values import record_fields
from showdown.tree.node import Node
from showdown.tree.properties import properties_of

_TEXT_PROPERTIES = {
    "text", "tooltip_text", "placeholder_text", "title", "dialog_text", "ok_button_text", "cancel_button_text",
    "items", "tab_titles",
}  # fmt: skip
_CALLS = {"tr": ("message", "context"), "tr_n": ("message", "plural_message", "n", "context"), "add_item": ("text",)}


class Message(NamedTuple):
    text: str
    place: Location
    plural: str = ""
    context: str = ""


def message_template(project: Project, files: Iterable[Path]) -> str:
    """A .pot file. It holds no date, so it changes only when the texts do."""
    import polib

    entries: dict[tuple[str, str], Any] = {}
    kinds = cache(lambda: data_kinds(project))
    found = (each for file in files for each in _in_file(project, file, kinds))
    for message in (each for each in found if any(map(str.isalpha, each.text))):
        key = message.context, message.text
        entry = entries.setdefault(key, polib.POEntry(msgid=message.text, msgctxt=message.context or None))
        if message.plural:
            entry.msgid_plural, entry.msgstr_plural = message.plural, {0: "", 1: ""}
        file = Path(message.place.file).resolve()
        name = file.relative_to(project.folder).as_posix() if file.is_relative_to(project.folder) else file.name
        entry.occurrences.append((name, str(message.place.line)))
    for entry in entries.values():
        entry.occurrences = list(dict.fromkeys(entry.occurrences))
    catalogue = polib.POFile()
    catalogue.metadata = {
        "Project-Id-Version": project.folder.name, "Language": "", "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8", "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": "nplurals=INTEGER; plural=EXPRESSION;",
    }  # fmt: skip
    catalogue.extend(entries.values())
    return str(catalogue)


def _in_file(project: Project, file: Path, kinds: Callable[[], dict[PurePosixPath, Source]]) -> Iterator[Message]:
    if file.suffix == ".py":
        yield from _in_script(project, file)
    elif file.is_relative_to(project.scenes) and file.name != SETTINGS_FILE:
        yield from _in_node(project.blueprint(file), project.settings_for(file))
    elif file.suffix in YAML_SUFFIXES and (kind := data_kind(project, kinds(), file)):
        yield from (
            Message(text, Location(display_path(file), 1)) for text in _marked(project.read_asset(kind, file), kind)
        )


def _marked(value: Any, kind: Any, is_marked: bool = False) -> Iterator[str]:
    """The texts in a value whose type, or any type round it, is marked Translatable."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        marks = (each is Translatable or isinstance(each, Translatable) for each in arguments[1:])
        yield from _marked(value, arguments[0], is_marked or any(marks))
    elif origin in (Union, UnionType):
        yield from dict.fromkeys(text for option in arguments for text in _marked(value, option, is_marked))
    elif isinstance(value, str):
        yield from [value] * is_marked
    elif is_dataclass(value) or hasattr(value, "_fields"):
        for name, field_kind in record_fields(type(value))[0].items():
            yield from _marked(getattr(value, name), field_kind, is_marked and name == "text")
    elif isinstance(value, dict):
        for item in value.values():
            yield from _marked(item, arguments[-1] if arguments else Any, is_marked)
    elif isinstance(value, list | tuple | set | frozenset):
        kinds = cycle([each for each in arguments if each is not ...] or [Any])
        for item in value if isinstance(value, list | tuple) else sorted(value, key=str):
            yield from _marked(item, next(kinds), is_marked)


def _in_node(blueprint: Blueprint, settings: GameSettings) -> Iterator[Message]:
    cls, given = blueprint.cls or Node, blueprint.properties
    texts = list(getattr(cls, "__stock_texts__", ()))
    if issubclass(cls, OptionsScreen):
        texts += map(action_title, given.get("actions") or offered_actions(settings.actions))
    yield from (Message(text, blueprint.source.location) for text in texts)
    for name, declared in properties_of(cls).items() if given.get("auto_translate", True) else ():
        if name in given:
            source = blueprint.sources.get(name, blueprint.source)
            yield from (Message(text, source.location) for text in _marked(given[name], declared))
    if issubclass(cls, TabContainer):
        pages = [each for each in blueprint.children.values() if not getattr(each.cls, "__floats__", False)]
        for page in pages[len(given.get("tab_titles", ())) :]:
            yield Message(page.name, page.source.location)
    for child in blueprint.children.values():
        yield from _in_node(child, settings)


def _in_script(project: Project, file: Path) -> Iterator[Message]:
    check_syntax(project.files, file)
    nodes = (each for each in ast.walk(ast.parse(project.files.read(file))) if isinstance(each, _WORTH_A_LOOK))
    for node in sorted(nodes, key=lambda each: (each.lineno, each.col_offset)):
        place = Location(display_path(file), node.lineno)
        if isinstance(node, ast.Assign):
            if any(_name_of(target) in _TEXT_PROPERTIES for target in node.targets):
                yield from (Message(text, place) for text in _literals(node.value))
        elif isinstance(node, ast.keyword):
            yield from (Message(text, place) for text in _literals(node.value) if node.arg in _TEXT_PROPERTIES)
        elif parameters := _CALLS.get(name := _name_of(node.func)):
            given = dict(zip(parameters, node.args, strict=False)) | {
                each.arg or "": each.value for each in node.keywords
            }
            if name != "add_item" and isinstance(given.get("message"), ast.JoinedStr):
                warn(f'{place}: an f-string cannot be translated; write {name}("Hello, {{name}}").format(name=name)')
            plural, context = ("".join(_literals(given.get(each))[:1]) for each in ("plural_message", "context"))
            yield from (Message(text, place, plural, context) for text in _literals(given.get(parameters[0])))


_WORTH_A_LOOK = (ast.Assign, ast.keyword, ast.Call)


def _name_of(node: ast.expr) -> str:
    return getattr(node, "attr", None) or getattr(node, "id", "")


def _literals(node: ast.expr | None) -> list[str]:
    if isinstance(node, ast.List | ast.Tuple):
        return [text for each in node.elts for text in _literals(each)]
    if isinstance(node, ast.IfExp):
        return _literals(node.body) + _literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []
