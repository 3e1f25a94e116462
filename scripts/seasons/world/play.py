from typing import Any

from scripts.seasons.autoloads import campaign, play_sound, rules, state
from scripts.seasons.dance.dance import Dance
from scripts.seasons.player.player import Player
from scripts.seasons.progress import Progress, best_result
from scripts.seasons.screens.hud import Hud
from scripts.seasons.screens.results import Results
from scripts.seasons.screens.wipe import Wipe
from scripts.seasons.things.checkpoint import Checkpoint
from scripts.seasons.things.portal import Portal
from scripts.seasons.world.level import Level
from scripts.seasons.world.place import Place
from scripts.seasons.world.tally import Tally
from showdown import InputEvent, Node, Signal, Vector2

ROOM_DEPTH = 300 * 36.0  # Rooms lie far below their level, so that the two never touch.


class Play(Node):
    """Takes the player through its parent level: checkpoints, the clock, rooms, and the win."""

    respawned = Signal()
    moved_in = Signal()

    start: str = ""  # The name of a section to begin at.
    time_left: float = 0.0
    respawn_delay: float = 0.9
    least_time_on_resuming: float = 90.0

    def __init__(self, **properties: Any) -> None:
        super().__init__()
        self.place: Place | None = None
        self.checkpoint = Vector2.ZERO
        self._portal: Portal | None = None
        self._level_checkpoint = Vector2.ZERO
        self._rooms: dict[Portal, Place] = {}
        self._can_move_on = False

    @property
    def player(self) -> Player:
        return self.get_node("Player", Player)

    @property
    def hud(self) -> Hud:
        return self.get_node("Hud", Hud)

    @property
    def tally(self) -> Tally:
        return self.get_node("Tally", Tally)

    def begin(self) -> None:
        home = self.get_parent()
        if not isinstance(home, Place):
            return
        asked_for, state(self).state = state(self).state, "playing"
        campaign(self).mode = campaign(self).mode or "alone"
        self.get_node("/root/Dance", Dance).timed_out.connect(self.on_dance_timed_out)
        self.time_left = self.time_left or (home.time_limit if isinstance(home, Level) else 0.0)
        self.tally.take_stock()
        if progress := campaign(self).resuming:
            self._resume(home, progress)
        self._move_into(home, self.player.position or home.start_point(self.start))
        self.hud.introduce(home)
        if asked_for == "won":
            self.call_deferred(self.on_exit_reached)
        elif asked_for == "dancing" and (portal := self.get_tree().get_first_node_in_group("dance_portals")):
            self.call_deferred(self._start_dancing, portal)

    def _resume(self, home: Place, progress: Progress) -> None:
        campaign(self).resuming, self.tally.seconds, self.tally.done = None, progress.seconds, list(progress.done)
        self.tally.restore(home)
        if isinstance(flag := self.get_node_or_null(progress.flag), Checkpoint):  # The level may have changed since.
            self.player.position = flag.global_position
            self.time_left = max(progress.time_left, self.least_time_on_resuming)

    def _exit_tree(self) -> None:
        self.get_tree().audio.reverb = 0.0
        self.get_node("/root/Dance", Dance).end_visit()

    def _physics_process(self, delta: float) -> None:
        if isinstance(self.place, Level) and state(self).state == "playing" and not self.player.is_dead:
            before, self.time_left = self.time_left, max(0.0, self.time_left - delta)
            if int(before) != int(self.time_left) < self.hud.warning_seconds:
                play_sound(self, "Tick")
            if not self.time_left:
                self.hud.announce("OUT OF TIME!")
                self.time_left, self.checkpoint = self.place.time_limit, self.place.start_point()
                self.player.die()
        self.hud.show_time(self.time_left if isinstance(self.get_parent(), Level) else None)

    def _unhandled_input(self, event: InputEvent) -> None:
        if self._can_move_on and state(self).state == "won" and event.is_action_pressed("ui_accept"):
            campaign(self).finish_level() if isinstance(self.place, Level) else campaign(self).quit_to_title()

    def add_time(self, seconds: float) -> None:
        self.time_left += seconds

    def on_checkpoint(self, flag: Checkpoint) -> None:
        is_new, self.checkpoint, tally = self.checkpoint != flag.global_position, flag.global_position, self.tally
        if is_new and isinstance(self.place, Level):
            campaign(self).save_progress(
                flag=flag.get_path(), time_left=self.time_left, seconds=tally.seconds, done=tally.done
            )

    async def on_died(self) -> None:
        await self._wait(self.respawn_delay)
        if self.player.is_dead:
            self.player.revive(self.checkpoint)
            self.get_tree().call_group("ambushes", "stand_down_if_near")
            self.respawned.emit()

    async def on_exit_reached(self) -> None:
        if self._portal is not None:
            await self.leave_room()
        elif state(self).state == "playing":
            bonus = int(self.time_left) * rules(self).points_per_second_left
            state(self).state = "won"
            state(self).score += bonus
            state(self).levels_won += isinstance(self.place, Level)
            self.hud.announce("")
            best = best_result(self.get_tree().saves, campaign(self).level_scene())
            self.hud.get_node("Results", Results).reveal(self.tally, best, bonus)
            campaign(self).save_win(self.tally.result())
            self.get_parent().music.stop(fade=0.2)
            play_sound(self, "Win")
            await self._wait(1.0)
            self._can_move_on = True

    async def enter_room(self, portal: Portal) -> None:
        if state(self).state != "playing" or self._portal is not None or portal.room is None:
            return
        portal.used, self._portal, self._level_checkpoint = True, portal, self.checkpoint
        self.tally.note(portal)
        await self._wipe_out()
        if portal not in self._rooms:
            self._rooms[portal] = self.add_child(portal.room.instantiate(Place, y=ROOM_DEPTH * (len(self._rooms) + 1)))
            self.tally.restore(self._rooms[portal])
        await self._wipe_into(self._rooms[portal], self._rooms[portal].start_point())

    async def leave_room(self) -> None:
        if (portal := self._portal) is None or state(self).state == "transition":
            return
        await self._wipe_out()
        self._portal = None
        self.player.shield()
        await self._wipe_into(
            self.get_parent(), portal.way_out() if portal.is_inside_tree() else self._level_checkpoint
        )
        self.checkpoint = self._level_checkpoint

    async def on_dance_timed_out(self) -> None:
        if self._portal is None:
            campaign(self).quit_to_title()
        await self.leave_room()

    async def _start_dancing(self, portal: Portal) -> None:
        await self.enter_room(portal)
        self.player.teleport(self.get_tree().get_first_node_in_group("dance_floors").global_position)

    async def _wipe_out(self) -> None:
        state(self).state = "transition"
        play_sound(self, "Portal")
        await self.get_node("Wipe", Wipe).close_on(self.player)

    async def _wipe_into(self, place: Place, point: Vector2) -> None:
        if self.place is not None:
            self.place.set_present(False)
        self._move_into(place, point)
        await self.get_node("Wipe", Wipe).open_on(self.player)
        state(self).state = "playing"

    def _move_into(self, place: Place, point: Vector2) -> None:
        self.place, self.checkpoint, self.player.place = place, point, place
        place.set_present(True)
        self.player.teleport(point)
        self.get_tree().audio.reverb = place.reverb
        if place.music.song and not place.music.is_playing():
            place.music.play()
        self.hud.show_place(place)
        self.moved_in.emit()

    async def _wait(self, seconds: float) -> None:
        await self.get_tree().create_timer(seconds, process_always=False)
