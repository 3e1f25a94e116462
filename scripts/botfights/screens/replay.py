from typing import Any

from scripts.botfights.content.catalogue import Catalogue, Entry
from scripts.botfights.content.formats import Moment
from scripts.botfights.content.move import Role
from scripts.botfights.league.record import Record, Round
from scripts.botfights.screens.board import Board
from scripts.botfights.screens.text import excerpt
from scripts.botfights.show.announcer import Announcer
from scripts.botfights.show.effects import Effects
from scripts.botfights.show.jukebox import Jukebox, intensity_of
from scripts.botfights.show.ring import Ring
from scripts.botfights.show.show import show
from showdown import Node2D, Signal, Task, clamp

_BANNERS = {"ko": "K.O.!", "perfect": "PERFECT!", "decision": "DECISION", "draw": "DRAW"}


class Replay(Node2D):
    """Acts out a fight record. It decides nothing: every figure that it shows is the record's."""

    ended = Signal()

    live: bool = False
    round: int = 0  # From 1, and one past the last during the finish.
    winner: str = ""
    is_over: bool = False
    characters_a_second: float = 32.0
    pause_between_fights: float = 4.0

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.record: Record | None = None
        self._task: Task | None = None

    @property
    def ring(self) -> Ring:
        return self.get_node("Ring", Ring)

    @property
    def board(self) -> Board:
        return self.get_node("Board", Board)

    async def _ready(self) -> None:
        store, tree = show(self).store, self.get_tree()
        if self.live:
            self._set_up_idle("Waiting for a fight to land. Start one with: showdown botfights loop")
            seen = show(self).fight if 0 < show(self).fight <= store.fight_count() else store.fight_count()
            while store.fight_count() <= seen or show(self).is_seeding:
                seen = store.fight_count() if show(self).is_seeding else seen
                await self._wait(0.25)
            show(self).fight = store.fight_count()
        elif not store.fight_count():
            return self._set_up_idle("There are no fights yet. Play some with: showdown botfights loop")
        self.play(store.fight(show(self).fight or tree.rng("fights").randint(1, store.fight_count())))
        return None

    def _set_up_idle(self, message: str) -> None:
        self.ring.set_up("", ("", " "))
        self.ring.fighter(0).visible = self.ring.fighter(1).visible = False
        self.board.tell("LIVE" if self.live else "", message)

    def play(self, record: Record) -> None:
        self.record, self.round, self.winner, self.is_over = record, 0, "", False
        first, second = record["fighters"]
        self.ring.set_up(record["arena"], (first["name"], second["name"]), (first["tier"], second["tier"]))
        self.ring.fighter(0).visible = self.ring.fighter(1).visible = True
        self.board.introduce(record)
        self.get_node("Board/Announcer", Announcer).change_voice()
        self._start_at(0)

    def skip_round(self) -> None:
        if self.is_over:
            self.next_fight()
        elif self.record is not None:
            self._start_at(self.round + 1)

    def skip_to_end(self) -> None:
        if self.record is not None and not self.is_over:
            self._start_at(len(self.record["rounds"]) + 2)

    def next_fight(self) -> None:
        if not self.live:
            show(self).fight = 0
        show(self).start_task(show(self).change_to(self.get_tree().current_scene_path))

    def _start_at(self, number: int) -> None:
        if self._task is not None:
            self._task.cancel()
        self.ring.reset()
        assert self.record is not None
        self._task = self.start_task(self._run(self.record, number))

    async def _run(self, record: Record, first: int) -> None:
        rounds, health = record["rounds"], [record["max_health"]] * 2
        for number in range(first, len(rounds) + 2):
            self.round, health = number, rounds[number - 2]["health"] if number > 1 else health
            self.board.show_health(health)
            self.get_node("Music", Jukebox).follow(intensity_of(health, record["max_health"]))
            if number == 0:
                await self._open(record)
            elif number <= len(rounds):
                await self._question(number, rounds[number - 1])
                await self._exchange(record, rounds[number - 1])
            elif record["winner"] is not None and record["finish"] != "decision":
                self._effects.say("FINISH IT!", self.ring.judge.global_position)
                await self.ring.perform(
                    self._pick("perfect" if record["finish"] == "perfect" else "ko"), record["winner"]
                )
        await self._close(record)

    async def _open(self, record: Record) -> None:
        self._announce("intro", record, 0)
        for side in (0, 1):
            await self.ring.perform(self._pick("taunt"), side)
        self._effects.play_sound("bell")
        self.board.flash_banner("FIGHT!", 0.5)
        await self._wait(0.8)

    async def _question(self, number: int, asked: Round) -> None:
        self.board.ask(number, asked)
        await self._let_read(asked["prompt"], 1.4, 4.5)
        for side in sorted((0, 1), key=lambda side: asked["answers"][side]["ms"]):
            answer = asked["answers"][side]
            self.board.show_answer(side, answer)
            self._effects.play_sound("right" if answer["correct"] else "wrong")
            await self._let_read(self.board.gist_of(answer), 0.6, 3.2)
        if asked["expected"] and not any(answer["correct"] for answer in asked["answers"]):
            self.board.reveal(asked["expected"])

    async def _exchange(self, record: Record, played: Round) -> None:
        ring, side = self.ring, played["winner"]
        if side is None:
            is_clash = played["answers"][0]["correct"]
            if not is_clash:
                self._announce("whiff", record, 0)
            self.board.flash_banner("CLASH!" if is_clash else "DOUBLE MISS!")
            await ring.perform(self._pick("clash" if is_clash else "whiff"), self.round % 2)
        elif played["dodged"]:
            self._announce("dodge", record, side)
            await ring.perform(self._pick("dodge"), side)
        else:
            move, left = self._pick("attack", played), played["health"][1 - side]
            ring.judge.pose = "attack"
            ring.perform(move, side)
            await ring.impact
            self.board.show_health(played["health"])
            self.board.flash_banner(
                f"{'CRITICAL ' * played['crit']}{move.name.replace('_', ' ').upper()}!  -{played['damage']}"
            )
            moment: Moment = (
                "crit" if played["crit"] else "low_health" if 0 < left <= record["max_health"] / 5 else "hit"
            )
            self._announce("no_answer" if played["answers"][1 - side]["error"] else moment, record, side, move)
            await ring.finished
            ring.judge.pose = "idle"
            if played["taunt"]:
                self.board.show_words(side, played["taunt"], "TRASH TALK", self.board.right_color)
                ring.fighter(side).pose = "win"
                await self._let_read(played["taunt"], 1.0, 2.5)
                ring.fighter(side).pose = "idle"

    async def _close(self, record: Record) -> None:
        side, board = record["winner"], self.board
        board.show_health(record["rounds"][-1]["health"])
        self.winner, self.is_over = "" if side is None else record["fighters"][side]["name"], True
        board.tell(_BANNERS[record["finish"]], "Nobody wins." if side is None else f"{self.winner} wins!")
        board.flash_banner(_BANNERS[record["finish"]], None)
        for each, fighter in enumerate(record["fighters"]):
            change, is_out = fighter["rating_after"] - fighter["rating_before"], board.health()[each] == 0
            color = board.right_color if change >= 0 else board.wrong_color
            board.show_words(each, f"{fighter['rating_after']:.0f}  ({change:+.0f})", "NEW RATING", color)
            self.ring.fighter(each).pose = "win" if each == side else "ko" if is_out else "crouch"
        self.ring.judge.pose, self.ring.arena.excitement = "win", 4.0
        self._effects.play_sound("cheer")
        self._announce(record["finish"], record, side or 0)
        self.ended.emit()
        if self.live or self.get_tree().autoplay:
            await self._wait(self.pause_between_fights)
            self.next_fight()

    @property
    def _effects(self) -> Effects:
        return self.ring.get_node("Effects", Effects)

    def _pick(self, role: Role, played: Round | None = None) -> Entry:
        moves, rng = Catalogue(self.get_tree().resources).moves(role), self.get_tree().rng("moves")
        return show(self).picker.pick(moves, rng, *((played["type"], played["crit"]) if played else ()))

    def _announce(self, moment: Moment, record: Record, side: int, move: Entry | None = None) -> None:
        winner, loser = (excerpt(record["fighters"][each]["name"], 40) for each in (side, 1 - side))
        arena, blow = (name.replace("_", " ") for name in (record["arena"], move.name if move else "attack"))
        self.get_node("Board/Announcer", Announcer).call(moment, winner=winner, loser=loser, arena=arena, move=blow)

    async def _let_read(self, text: str, least: float, most: float) -> None:
        await self._wait(clamp(len(text) / self.characters_a_second, least, most))

    async def _wait(self, seconds: float) -> None:
        await self.get_tree().create_timer(seconds, process_always=False)
