"""What the list screens share."""

from collections.abc import Callable
from typing import Any

from scripts.botfights.screens.text import excerpt
from scripts.botfights.show.show import show
from showdown import Button, Label, Node, VBoxContainer


def add_row(rows: VBoxContainer, cells: list[str], on_press: Callable[[], object]) -> Button:
    """A row has a label for each cell. The first row takes the focus."""
    row = rows.add_child(rows.get_tree().load_scene("botfights/parts/row").instantiate(Button))
    for label, text in zip(row.get_children(Label), cells, strict=True):
        label.text = excerpt(text, 90)
    row.pressed.connect(on_press)
    if rows.get_child_count() == 1:
        row.grab_focus()
    return row


def add_fight_rows(rows: VBoxContainer, fights: list[dict[str, Any]]) -> None:
    for fight in fights:
        names, winner = [fighter["name"] for fighter in fight["fighters"]], fight["winner"]
        story = f"{names[0]} drew with {names[1]}" if winner is None else f"{names[winner]} beat {names[1 - winner]}"
        cells = [str(fight["id"]), story, fight["arena"].replace("_", " "), fight["finish"].upper()]
        add_row(rows, cells, _watcher(rows, fight["id"]))


def _watcher(node: Node, number: int) -> Callable[[], None]:
    def watch() -> None:
        show(node).fight = number
        show(node).open("replay")

    return watch
