from scripts.mog.autoloads import events
from showdown import AnimationPlayer, Node2D


class Entrance(AnimationPlayer):
    """Clavicular's way in, and out. Only his figure moves, so he can be steered from the first tick."""

    def land(self) -> None:
        events(self).entrance.emit(self.get_node("../Figure/Shadow", Node2D).global_position)
