from scripts.mog.arena import Arena
from scripts.mog.autoloads import events, state
from scripts.mog.fight.bait import Bait
from scripts.mog.fight.fight import Fight
from scripts.mog.fight.plan import Plan
from scripts.mog.fight.returned import Returned
from scripts.mog.fight.shot import Shot
from showdown import NonNegative, PackedScene, Sprite2D


class Duel(Arena):
    """The arena's rules, and on top of them the phases, what a pose earns, and the knock-out."""

    returned_scene: PackedScene
    stagger_time: NonNegative = 1.6
    knock_out_time_scale: NonNegative = 0.3
    knock_out_duration: NonNegative = 0.9

    staggered_until: float = 0.0

    @property
    def fight(self) -> Fight:
        return self.get_node("Fight", Fight)

    def _enter_tree(self) -> None:
        super()._enter_tree()
        state(self).rounds = len(self.get_tree().resources.load_asset(Plan, self.fight.plan_file).phases)
        if self.mode == "daily":
            for stream in ("Fight", "PowerUps"):
                self.get_tree().rng(stream).seed(f"{state(self).today}/{stream}")

    def _ready(self) -> None:
        super()._ready()
        self.fight.begin_phase()

    def frame_mog(self) -> None:
        super().frame_mog()
        run = state(self)
        run.rounds = len(self.fight.plan.phases)  # The file may have been edited.
        if run.mog_level >= run.rounds and not run.knocked_out:
            self.knock_out()
        else:
            self.fight.begin_phase()

    def on_attack_turned_back(self, shot: Shot) -> None:
        returned = self.returned_scene.instantiate(Returned, position=self.to_local(shot.global_position))
        returned.get_node("Picture", Sprite2D).texture = shot.get_node("Picture", Sprite2D).texture
        returned.arrived.connect(self.on_opponent_struck)
        self.add_child(returned)

    def on_opponent_struck(self) -> None:
        time, fighter = self.get_tree().time, self.fight.fighter
        if fighter.is_down:
            return
        if time >= self.staggered_until:  # One power-up for a pose, however much it sends back.
            self.staggered_until = time + self.stagger_time
            self.fight.stagger(self.stagger_time)
            self.get_node("PowerUps", Bait).knock_loose(fighter.global_position)
        events(self).opponent_struck.emit(fighter.global_position)

    def knock_out(self) -> None:
        state(self).knocked_out = True
        self.set_fighting(False)
        for power_up in self.get_tree().get_nodes_in_group("power_ups"):
            power_up.queue_free()
        self.get_tree().slow_motion(self.knock_out_time_scale, self.knock_out_duration)
        events(self).knocked_out.emit(self.fight.fighter.global_position)

    def keep_going(self) -> None:
        self.set_fighting(True)
        self.fight.fighter.put_cap_back()
        events(self).rematch.emit()
        self.fight.begin_phase()

    def set_fighting(self, is_on: bool) -> None:
        self.fight.fighter.is_down = not is_on
        for name in ("Fight", "PowerUps"):
            self.get_node(name).set_physics_process(is_on)

    def take_the_win(self) -> None:
        state(self).file_run()
        self.get_tree().change_scene_to_packed(self.next_scene)
