"""Starts a tree on a scene: autoloads, `--set` assignments and saved data."""

from __future__ import annotations

import datetime
import os
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from showdown.canvas.canvas import Canvas
from showdown.errors import ProjectError, ShowdownError, did_you_mean
from showdown.math.color import Color
from showdown.resources.saves import Saves, data_folder
from showdown.resources.settings import GameSettings
from showdown.scene.blueprint import build
from showdown.scene.project import Project
from showdown.scene.source import Document, parse
from showdown.scene.values import Context, read_value
from showdown.tree.node import Node, SceneTree
from showdown.tree.properties import properties_of, set_properties, unknown_property, unwrap
from showdown.tree.signal import invoke
from showdown.tree.tree import begin, choose_locale


class AssignmentError(ShowdownError):
    """A `--set` that cannot be carried out."""


@dataclass(frozen=True)
class Launch:
    """Everything but input that decides how a run goes."""

    scene: str
    seed: int = 0
    assignments: list[str] = field(default_factory=list)
    autoplay: bool = False
    reduced_motion: bool = False
    mute: bool = False
    locale: str = ""  # Whatever is saved.
    system_locale: str = ""  # Unless another is saved.
    keyboard: dict[str, str] = field(default_factory=dict)  # See InputState.layout.
    today: str = ""  # As 2026-12-31.


def save_file(settings: GameSettings) -> Path:
    """Where a game's saved values are kept."""
    name = re.sub(r"\W+", "-", (settings.save_name or settings.title).lower()).strip("-")
    # The same bytes in every locale, and short enough for any file system.
    return data_folder() / f"{os.fsdecode(name.encode()[:230].decode(errors='ignore').encode()) or 'game'}.json"


def start(
    project: Project,
    launch: Launch,
    saves: Saves | None = None,
    root: Node | None = None,
    properties: dict[str, Any] | None = None,
) -> SceneTree:
    """A tree whose first scene is ready. Given a `root` to run, `launch.scene` is its game's folder."""
    file = project.scenes / launch.scene / root.name if root else project.find_scene(launch.scene)
    settings = project.settings_for(file)
    scene = root or project.load_scene(str(file)).instantiate()
    set_properties(scene, properties or {})
    autoloads = {}
    project.autoloads(file)  # Reports a faulty one at its line in game.yaml.
    for name, path in settings.autoload.items():
        if root is None and not path.endswith(".py") and project.find_scene(path) == file:
            # An autoload's own scene, opened alone, takes its place rather than running twice.
            scene.name = name
        else:
            autoloads[name] = make_autoload(project, file, name)
    for assignment in launch.assignments:
        _assign(assignment, autoloads | {scene.name: scene}, scene, project.context(file))
    tree = SceneTree(settings, project, seed=launch.seed, saves=saves, autoplay=launch.autoplay)
    if launch.today:
        tree.today = datetime.date.fromisoformat(launch.today)
    choose_locale(tree, launch.locale, launch.system_locale)
    tree.input.__state__.layout = dict(launch.keyboard)
    if launch.mute:
        tree.audio.__state__.send(replace(tree.audio.__state__.levels, muted=True))
    begin(tree, list(autoloads.values()), scene, "" if root else project.scene_path(file), launch.reduced_motion)
    tree.service(Canvas).run_draw_callbacks()
    return tree


def make_autoload(project: Project, scene: Path, name: str) -> Node:
    """One of the autoloads of the game that a scene belongs to."""
    blueprint, path = project.autoloads(scene)[name], project.settings_for(scene).autoload[name]
    node: Node = build(blueprint, {}) if path.endswith(".py") else project.load_scene(path).instantiate(name=name)
    return node


def _assign(assignment: str, top_nodes: dict[str, Node], scene: Node, context: Context) -> None:
    target, equals, text = assignment.partition("=")
    path, _, name = target.strip().rpartition(":")
    try:
        if not equals:
            raise ShowdownError("expected NodePath:property=value, such as /root/State:score=25")
        if path.startswith("/"):
            top, _, path = path.removeprefix("/root/").partition("/")
            if top not in top_nodes:
                raise ShowdownError(f"/root has no child '{top}'{did_you_mean(top, top_nodes)}")
            scene = top_nodes[top]
        node = scene.get_node(path)
        if name not in properties_of(type(node)):
            raise ShowdownError(unknown_property(type(node), name))
        invoke(node, setattr, node, name, _read_text(text, properties_of(type(node))[name], context))
    except ProjectError as error:
        raise AssignmentError(f"--set {assignment}: {error.problems[0].message}") from None
    except ShowdownError as error:
        raise AssignmentError(f"--set {assignment}: {error}") from None


def _read_text(text: str, declared: Any, context: Context) -> Any:
    # The shell has done the quoting already, so text and colours are taken as typed.
    if not text or unwrap(declared) is str or (unwrap(declared) is Color and text.startswith("#")):
        text = "'{}'".format(text.replace("'", "''"))
    return read_value(parse(Document("--set", text.encode(errors="replace"))), declared, context)
