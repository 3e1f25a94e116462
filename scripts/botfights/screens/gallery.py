from typing import Any, Literal

from scripts.botfights.content.archetype import POSES
from scripts.botfights.content.catalogue import Catalogue, title_of
from scripts.botfights.show.ring import Ring
from showdown import InputEvent, Label, MusicPlayer, Node2D, ShowdownError, Timer, did_you_mean


class Gallery(Node2D):
    """One kind of content, an item at a time. It shows an item afresh when its file is edited."""

    kind: Literal["sprites", "moves", "arenas", "songs"] = "sprites"
    item: str = ""
    arena: str = "dojo"

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self._shown: object = None
        self._beats = 0

    @property
    def ring(self) -> Ring:
        return self.get_node("Ring", Ring)

    def items(self) -> dict[str, Any]:
        catalogue = Catalogue(self.get_tree().resources)
        if self.kind == "songs":
            return {track.title: track for track in catalogue.tracks()}
        if self.kind == "moves":
            return catalogue.moves()
        return catalogue.archetypes() if self.kind == "sprites" else catalogue.arenas()

    def _ready(self) -> None:
        if self.item and self.item not in self.items():
            raise ShowdownError(
                f"there is no '{self.item}' among the {self.kind}{did_you_mean(self.item, self.items())}"
            )
        self.turn(0)

    def _unhandled_input(self, event: InputEvent) -> None:
        for action, step in {"ui_left": -1, "ui_right": 1, "ui_up": -10, "ui_down": 10}.items():
            if event.is_action_pressed(action):
                self.turn(step)

    def turn(self, step: int) -> None:
        items = self.items()
        names = list(items)
        index = ((names.index(self.item) if self.item in items else 0) + step) % len(names)
        self.item, self._shown, self._beats, ring = names[index], items[names[index]], 0, self.ring
        ring.set_up(self.item if self.kind == "arenas" else self.arena, ("left hook", "right answer"), (2, 3))
        detail = ""
        if self.kind == "sprites":
            ring.fighter(0).become("left hook", 0, self.item)
        elif self.kind == "moves":
            detail = items[self.item].family_name
        elif self.kind == "songs":
            detail = items[self.item].genre
            self.get_node("Music", MusicPlayer).switch_to(items[self.item].song)
        self.get_node("Panel/Name", Label).text = title_of(self.item)
        self.get_node("Panel/Note", Label).text = f"{index + 1} of {len(names)}    {detail.replace('_', ' ')}"
        self.on_beat()

    def on_beat(self) -> None:
        if self.items().get(self.item) != self._shown:
            return self.turn(0)
        beat, ring, wait, self._beats = self._beats, self.ring, 0.8, self._beats + 1
        if self.kind == "sprites":
            ring.fighter(1).become(str(beat), beat % 6, self.item)
            ring.fighter(1).pose = POSES[beat % len(POSES)]
        elif self.kind == "moves":
            ring.perform(self.items()[self.item], beat % 2)
            wait += self.items()[self.item].timeline().length
        elif beat % 4 == 2:
            ring.arena.excitement = 1.4
        return self.get_node("Beat", Timer).start(wait)
