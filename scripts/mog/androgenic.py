from scripts.mog.bobblehead import Bobblehead
from showdown import AnimationPlayer


class Androgenic(Bobblehead):
    """A bobblehead with a throwing arm and a secret."""

    def throw(self) -> None:
        self.get_node("Throwing", AnimationPlayer).play("throw")

    def lose_cap(self) -> None:
        self.get_node("Headwear", AnimationPlayer).play("cap_off")

    def regain_cap(self) -> None:
        self.get_node("Headwear", AnimationPlayer).play("cap_on")
