from scripts.seasons.autoloads import play_sound
from scripts.seasons.things.placed import Placed
from scripts.seasons.things.platform import Platform


class Bell(Placed):
    """It hangs on a hinge, and only the ball rings it. That opens the `gate`, which is a platform beside it."""

    gate: str = "Gate"
    rung: bool = False

    def on_ball(self) -> None:
        play_sound(self, "Bell")
        if not self.rung:
            self.get_tree().call_group("hud", "announce", "THE GATE IS OPEN")
            self.mark_done()
            self.was_done()

    def was_done(self) -> None:
        self.rung = True
        if isinstance(gate := self.get_node_or_null(f"../{self.gate}"), Platform):
            gate.hide()
