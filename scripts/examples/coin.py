from scripts.examples.fox import Fox
from showdown import Area2D, Node, SoundPlayer2D


class Coin(Area2D):
    worth: int = 1

    def collect(self, body: Node) -> None:
        if isinstance(body, Fox):
            body.coins += self.worth
            self.get_node("Sound", SoundPlayer2D).play()
            self.queue_free()
