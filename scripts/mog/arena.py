from scripts.mog.attack import Attack
from scripts.mog.autoloads import events, state
from scripts.mog.player import Player
from scripts.mog.power_up import PowerUp
from scripts.mog.state import Mode
from showdown import Node2D, NonNegative, PackedScene


class Arena(Node2D):
    """The rules: what catches and hits are worth, and how a run ends."""

    mode: Mode = "classic"
    catch_points: int = 1
    frame_mog_points: int = 5
    streaks: list[int] = [5, 10, 25]
    hit_freeze: NonNegative = 0.06
    streak_freeze: NonNegative = 0.09
    frame_mog_freeze: NonNegative = 0.12
    death_time_scale: NonNegative = 0.3
    death_duration: NonNegative = 0.6
    next_scene: PackedScene

    @property
    def player(self) -> Player:
        return self.get_node("Player", Player)

    def _enter_tree(self) -> None:
        state(self).begin(self.mode)

    def _ready(self) -> None:
        events(self).game_started.emit()

    def on_attack_thrown(self, attack: Attack) -> None:
        events(self).attack_thrown.emit(attack.global_position)

    def on_player_moved(self, direction: float) -> None:
        events(self).player_moved.emit(self.player.global_position, direction)

    def on_player_near_miss(self, attack: Attack) -> None:
        events(self).near_miss.emit(attack.global_position)

    def on_player_caught(self, power_up: PowerUp) -> None:
        run = state(self)
        run.add_points(self.catch_points)
        run.catches += 1
        run.mog_progress += 1
        run.combo += 1
        run.best_combo = max(run.best_combo, run.combo)
        events(self).power_up_collected.emit(power_up.global_position, run.combo)
        if run.combo >= 2:
            events(self).combo.emit(run.combo)
        if run.mog_progress >= run.catches_per_mog:
            self.frame_mog()
        if run.catches in self.streaks:
            self.get_tree().freeze(self.streak_freeze)
            events(self).streak.emit(self.streaks.index(run.catches))
        events(self).score_changed.emit(run.score)

    def frame_mog(self) -> None:
        run = state(self)
        run.add_points(self.frame_mog_points)
        run.mog_progress = 0
        run.mog_level += 1
        for attack in self.get_tree().get_nodes_in_group("attacks", Attack):
            attack.queue_free()
            events(self).attack_burst.emit(attack.global_position)
        self.get_tree().freeze(self.frame_mog_freeze)
        events(self).mog_level_up.emit(run.mog_level)
        events(self).frame_mog.emit(self.player.global_position)

    async def on_player_hit(self, attack: Attack) -> None:
        run = state(self)
        run.lives -= 1
        lost_combo, run.combo = run.combo, 0
        events(self).attack_hit.emit(attack.global_position)
        events(self).player_damaged.emit(self.player.global_position)
        events(self).life_lost.emit(run.lives)
        if lost_combo >= 2:
            events(self).combo_broken.emit(lost_combo)
        if run.lives > 0:
            self.get_tree().freeze(self.hit_freeze)
        else:
            await self.end_run()

    async def end_run(self) -> None:
        tree = self.get_tree()
        self.player.alive = False
        state(self).file_run()
        events(self).player_died.emit(self.player.global_position)
        tree.slow_motion(self.death_time_scale, self.death_duration)
        await tree.create_timer(self.death_duration, process_always=False, ignore_time_scale=True)
        tree.change_scene_to_packed(self.next_scene)
