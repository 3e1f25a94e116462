"""Hot reload: all of a set of changed files, or none of it."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from showdown.canvas.canvas import Canvas
from showdown.errors import ProjectError
from showdown.nodes.audio.playback import Players
from showdown.nodes.tiles.levels import Level
from showdown.resources.asset import AssetPath
from showdown.resources.settings import own_settings
from showdown.scene.blueprint import provenance
from showdown.scene.check import check_files, is_checkable
from showdown.scene.files import SETTINGS_FILE, Files
from showdown.scene.launch import make_autoload
from showdown.scene.levels import MADE_BY_SCRIPT
from showdown.scene.project import Project
from showdown.tools.reload.class_swap import ClassSwap
from showdown.tools.reload.merge import Merge, live_nodes
from showdown.tree.node import SceneTree
from showdown.tree.observed import dumped_properties
from showdown.tree.properties import properties_of


def plan_reload(tree: SceneTree, project: Project, game: Path, files: Files, changed: set[Path]) -> Callable[[], None]:
    """Gives a function that brings a running tree up to date. A faulty file raises here, and nothing has changed.

    `game` is the scene that the tree began with, which decides its game.yaml.
    """
    nodes = live_nodes(tree)
    in_use = set(filter(None, (provenance(node).scene_file for node in tree.root.walk())))
    in_use |= {file for node in nodes if (file := provenance(node).scene_file) and files.exists(file)}
    art_changed = any(file.is_relative_to(project.assets) for file in changed)
    with project.revised(files, changed) as rerun:
        edited = [file for file in sorted(changed) if files.exists(file) and is_checkable(project, file)]
        if problems := check_files(project, [*edited, *in_use]):
            raise ProjectError(*problems)
        if art_changed:
            _load_assets_in_use(tree, project)
        settings, merge = project.settings_for(game), Merge(tree, project)
        dropped = _plan_autoloads(merge, tree, project, game)
        for node in nodes:
            if (file := provenance(node).scene_file) in in_use and file and node.name not in dropped:
                merge.plan(node, project.blueprint(file))
            elif (
                isinstance(node, Level)
                and (made := provenance(node).blueprint)
                and made.source.document is MADE_BY_SCRIPT
            ):
                merge.plan(node, made)
        swap = ClassSwap(nodes, rerun, merge.renamed_classes)

    def apply() -> None:
        if has_new_settings := any(file.name == SETTINGS_FILE for file in changed):
            tree.settings = own_settings(settings)
        swap.apply()
        merge.apply()
        if art_changed or rerun or has_new_settings:
            tree.service(Canvas).follow_reload()
        if art_changed:
            tree.service(Players).announce()

    return apply


def _load_assets_in_use(tree: SceneTree, project: Project) -> None:
    """Scripts may have pointed nodes at assets that no scene names, and those must still be there too."""
    for node in tree.root.walk():
        values = dumped_properties(node)
        for name, declared in properties_of(type(node)).items():
            for note in getattr(declared, "__metadata__", ()):
                path = values.get(name) if isinstance(note, AssetPath) else ""
                if (
                    path
                    and isinstance(path, str)
                    and path != getattr(provenance(node).blueprint, "properties", {}).get(name)
                ):
                    project.load_asset(note.kind_for(path), path)


def _plan_autoloads(merge: Merge, tree: SceneTree, project: Project, game: Path) -> set[str]:
    """Follow game.yaml's list, and return the names of the autoloads that go."""
    old, new = tree.settings.autoload, project.settings_for(game).autoload
    dropped = {name for name in old if old[name] != new.get(name)}
    for name in old:
        if node := tree.root.get_node_or_null(name):
            if name in dropped:
                merge.remove(node)
            elif provenance(node).scene_file is None and provenance(node).blueprint is not None:
                merge.plan(node, project.autoloads(game)[name])
    for index, name in enumerate(new):
        if old.get(name) != new[name]:
            merge.add(tree.root, make_autoload(project, game, name), index)
    return dropped
