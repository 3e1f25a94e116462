from collections.abc import AsyncIterator
from functools import cached_property
from pathlib import Path
from typing import Any

from scripts.botfights.league import seeding
from scripts.botfights.league.league import League
from scripts.botfights.league.store import Store
from scripts.botfights.show.picker import Picker
from showdown import InputEvent, Node, ScreenEffect, autoload


class Show(Node):
    """What outlives a screen: the league, what is selected, and the way back. It seeds a league that has no bots."""

    db: str = ""  # By default, the league in the data folder.
    fight: int = 0  # 0 is any.
    bot: str = ""
    transitions: list[str] = []
    transition_time: float = 0.28
    fights_before_opening: int = 12
    fights_each_tick: int = 2

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.picker = Picker()
        self.trail: list[str] = []
        self._seeding: AsyncIterator[int] | None = None
        self._is_changing = False

    @cached_property
    def league(self) -> League:
        """Opened when first needed, since the galleries have no use for one."""
        league = League(self.get_tree().resources, Path(self.db) if self.db else None)
        if not league.store.bots() or 0 < league.store.seeded_count() < seeding.SEEDED_FIGHTS:
            self._seeding = seeding.seed(league)
            self._seed(self.fights_before_opening)
        return league

    @property
    def store(self) -> Store:
        return self.league.store

    @property
    def is_seeding(self) -> bool:
        return self._seeding is not None

    def _process(self, delta: float) -> None:
        self._seed(self.fights_each_tick)

    def _exit_tree(self) -> None:
        if "league" in vars(self):
            self.store.close()

    def _seed(self, fights: int) -> None:
        """Mock bots never wait, so their fights can be stepped through with no event loop."""
        for _ in range(fights):
            if self._seeding is not None:
                try:
                    anext(self._seeding).send(None)  # type: ignore[attr-defined]
                except StopIteration:
                    continue
                except StopAsyncIteration:
                    self._seeding = None

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            self.go_back()
        elif event.is_action_pressed("mute"):
            self.get_tree().audio.muted ^= True

    def open(self, screen: str) -> None:
        if not self._is_changing:
            self.trail.append(self.get_tree().current_scene_path)
            self.start_task(self.change_to(f"botfights/{screen}"))

    def go_back(self) -> None:
        if not self._is_changing and self.get_tree().current_scene_path != "botfights/menu":
            self.get_tree().time_scale = 1.0
            self.start_task(self.change_to(self.trail.pop() if self.trail else "botfights/menu"))

    async def change_to(self, scene: str) -> None:
        """Behind one of the transitions or, under reduced motion, a plain fade."""
        if self._is_changing:
            return
        tree, cover, self._is_changing = self.get_tree(), self.get_node("Top/Cover", ScreenEffect), True
        style = tree.rng("transitions").choice(self.transitions)
        cover.shader, cover.visible = f"botfights/shaders/{'fade' if tree.reduced_motion else style}.glsl", True
        await self._sweep(cover, 0.0, 1.0)
        tree.paused = False
        tree.change_scene_to_file(scene)
        await self._sweep(cover, 1.0, 0.0)
        cover.visible = self._is_changing = False

    async def _sweep(self, cover: ScreenEffect, start: float, end: float) -> None:
        tween = self.create_tween().set_ignore_time_scale()
        cover.set_shader_parameter("cover", start)
        tween.tween_method(lambda value: cover.set_shader_parameter("cover", value), start, end, self.transition_time)
        await tween


show = autoload(Show)
