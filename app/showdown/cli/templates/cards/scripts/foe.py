from dataclasses import asdict

from showdown import Label, Sprite2D

from .caption import Caption
from .data import FoeData, Move
from .fighter import Fighter
from .journey import journey


class Foe(Fighter):
    """The next foe of the journey, who always shows its next move."""

    moves_made: int = 0

    def _ready(self) -> None:
        foes, beaten = journey(self).foes, journey(self).foes_beaten
        self.data = self.get_tree().resources.load_asset(FoeData, foes[beaten])
        self.health = self.max_health = self.data.health
        self.get_node("Title", Label).text = self.data.title
        self.get_node("Count", Caption).values = {"number": beaten + 1, "total": len(foes)}
        self.get_node("%Picture", Sprite2D).texture = self.data.picture

    @property
    def next_move(self) -> Move:
        return self.data.moves[self.moves_made % len(self.data.moves)]

    def take_turn(self, knight: Fighter) -> None:
        self.perform(self.next_move, knight)
        self.moves_made += 1

    def show_next_move(self) -> None:
        self.get_node("Plan/Bubble/Rows/Effects", Caption).values = asdict(self.strengthened(self.next_move))
