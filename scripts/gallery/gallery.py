from pathlib import Path

import yaml

from scripts.gallery.catalogue import PROJECT, READABLE, all_examples
from scripts.gallery.source_view import SourceView
from showdown import (
    Color,
    ColorRect,
    Control,
    GameSettings,
    InputEvent,
    ItemList,
    Label,
    Node2D,
    OptionButton,
    ScrollContainer,
    ShowdownError,
    SubViewport,
    SubViewportContainer,
    Vector2,
)


class Gallery(Control):
    """Runs one example beside its source. The example has the arrows and the focus, so Page Up and Down choose."""

    showing: str = ""
    copies_to: str = "."

    def _ready(self) -> None:
        self._examples = all_examples()
        names = [example.name for example in self._examples]
        self.get_node("%List", ItemList).items = tuple(names)
        self.choose(names.index(self.showing) if self.showing in names else 0)

    def _input(self, event: InputEvent) -> None:
        tree = self.get_tree()
        for action, step in (("previous_example", -1), ("next_example", 1)):
            if event.is_action_pressed(action):
                self.choose((self.get_node("%List", ItemList).selected + step) % len(self._examples))
                tree.set_input_as_handled()
        if event.is_action_pressed("next_file"):
            self.show_file((self.get_node("%Files", OptionButton).selected + 1) % len(self._files))
        if event.is_action_pressed("copy_example"):
            self.copy()

    def choose(self, index: int) -> None:
        self._example = example = self._examples[index]
        self.showing = example.name
        self.get_node("%List", ItemList).select(index)
        self.get_node("%Name", Label).text = example.name
        self.get_node("%About", Label).text = example.about
        self.get_node("%Command", Label).text = f"Run it alone with: showdown --scene {example.scene}"
        self._files = [file for file in example.files() if file.suffix in READABLE]
        files = self.get_node("%Files", OptionButton)
        files.items = tuple(file.relative_to(PROJECT).as_posix() for file in self._files)
        self.show_file(0)
        self.restart()

    def show_file(self, index: int) -> None:
        self.get_node("%Files", OptionButton).select(index)
        self.get_node("%Source", SourceView).show_source(self._files[index].read_text("utf-8"))
        self.get_node("%Scroll", ScrollContainer).scroll_vertical = 0

    def restart(self) -> None:
        """Run the example afresh, with what a viewport can take from its game.yaml."""
        tree, settings = self.get_tree(), yaml.safe_load(self._example.settings_file.read_bytes())
        tree.paused = False
        tree.settings.actions.update(settings.get("actions", {}))
        tree.settings.fallback_fonts[:] = settings.get("fallback_fonts", [])
        backdrop, stage = self.get_node("%Backdrop", ColorRect), self.get_node("%Stage", SubViewportContainer)
        backdrop.color = Color.of(settings["background"])
        stage.size = Vector2(*settings.get("size", GameSettings().size))
        stage.scale = Vector2.ONE * backdrop.size.x / stage.size.x
        for view in stage.get_children():
            view.free()
        view = stage.add_child(
            SubViewport(name="View", pixelated=settings.get("pixel_art", False), transparent_bg=True)
        )
        example = tree.load_scene(self._example.scene).instantiate()
        for inner in example.find_children("*", SubViewport):
            if inner.world_2d == "/root":  # The example's world is no longer the screen's.
                inner.world_2d = view.get_path()
        for picture in example.find_children("*", Node2D) if view.pixelated else ():
            picture.texture_filter = "nearest"
        view.add_child(example)

    def copy(self) -> None:
        try:
            message = self._example.copy_and_tell(Path(self.copies_to))
        except ShowdownError as error:
            message = f"Nothing was copied: {error}"
        self.get_node("%Command", Label).text = message
