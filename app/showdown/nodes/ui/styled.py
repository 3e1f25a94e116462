"""How a control finds its theme and its language."""

from __future__ import annotations

from typing import ClassVar

from showdown.canvas.draw_list import DrawList
from showdown.math.geometry import Rect2
from showdown.nodes.ui.painting import dimmed, draw_box, draw_focus
from showdown.nodes.ui.placed import Placed
from showdown.nodes.ui.skin import Look, State, look_of
from showdown.resources.theme import Theme, ThemePath, ThemeType
from showdown.text.typeface import Typeface, typeface_in
from showdown.tree.membership import lineage, walk
from showdown.tree.node import SceneTree
from showdown.tree.observed import added


class Styled(Placed):
    theme: ThemePath = added("", "__retheme")
    """The theme file at this path under assets/ styles this control and every control below it."""
    theme_type_variation: str = added("", "__reshape__")
    """The control takes the style of this name from the theme's `variations`, unless this is empty."""
    auto_translate: bool = added(True, "__restyle__")
    """If true, the control shows its text in the player's language. Turn it off for text that a player typed."""

    __added__: ClassVar[tuple[str, ...]] = ("theme", "theme_type_variation", "auto_translate")
    __kept_theme__: str
    __kept_theme_type_variation__: str
    __kept_auto_translate__: bool
    __theme_type__: ClassVar[ThemeType] = "Label"
    __found_themes__: tuple[Theme, ...] | None = None

    def __states__(self) -> tuple[State, ...]:
        return ()

    def __restyle__(self) -> None:
        self.__found_themes__ = None
        super().__restyle__()

    def __detach__(self, tree: SceneTree) -> None:
        self.__found_themes__ = None
        super().__detach__(tree)

    def __retheme(self) -> None:
        for node in walk(self):
            if isinstance(node, Styled):
                node.__restyle__()


def themes_of(node: Styled) -> tuple[Theme, ...]:
    """From the outermost in."""
    if (tree := node.__state__.tree) is None:
        return ()
    if node.__found_themes__ is None:
        paths = [each.__kept_theme__ for each in lineage(node) if isinstance(each, Styled)] + [tree.settings.theme]
        node.__found_themes__ = tuple(tree.resources.load_asset(Theme, path) for path in reversed(paths) if path)
    return node.__found_themes__


def look(node: Styled, states: tuple[State, ...] | None = None, kind: ThemeType | None = None) -> Look:
    """As it is now, unless given `states`. A `kind` is for a part of it, such as a tab."""
    variation = "" if kind else node.__kept_theme_type_variation__
    return look_of(
        themes_of(node), kind or node.__theme_type__, variation, node.__states__() if states is None else states
    )


def typeface_for(node: Styled, font: str) -> Typeface:
    return typeface_in(node.get_tree() if font else node.__state__.tree, font)


def translated(node: Styled, text: object) -> str:
    tree = node.__state__.tree
    return tree.tr(str(text)) if tree is not None and node.__kept_auto_translate__ else str(text)


def draw_field(pen: DrawList, node: Styled, rect: Rect2) -> Look:
    """The box of a widget that holds text or rows, which a press does not change. Gives its look."""
    style = dimmed(look(node, tuple(each for each in node.__states__() if each != "pressed")))
    draw_focus(pen, style, rect)
    draw_box(pen, style, rect, hover=0.0)
    return style
