from dataclasses import replace

from showdown import AnimationPlayer, Control, Label, Node2D, ProgressBar, Signal, Vector2

from .caption import Caption
from .card import Card
from .data import Move
from .journey import journey


class Fighter(Control):
    """The knight or a foe: it makes moves, suffers them, and takes the cards that are meant for it."""

    card_dropped = Signal()

    block: int = 0
    poison: int = 0
    strength: int = 0

    def _ready(self) -> None:
        self.health, self.max_health = journey(self).health, journey(self).max_health

    def _process(self, delta: float) -> None:
        bar = self.get_node("Health", ProgressBar)
        bar.max_value, bar.value = self.max_health, self.health
        self.get_node("Health/Number", Label).text = f"{self.health} / {self.max_health}"
        self.get_node("Stats", Caption).values = {"block": self.block, "poison": self.poison, "strength": self.strength}
        card = self.get_drag_data()
        self.get_node("Arrow", Node2D).visible = card is not None and self.is_in_group(card.target_group)

    def _can_drop_data(self, at_position: Vector2, card: Card) -> bool:
        return self.is_in_group(card.target_group)

    def _drop_data(self, at_position: Vector2, card: Card) -> None:
        self.card_dropped.emit(card, self)

    def strengthened(self, move: Move) -> Move:
        return replace(move, damage=move.damage + self.strength) if move.damage else move

    def perform(self, move: Move, rival: "Fighter") -> None:
        if move.is_attack:
            damage = self.strengthened(move).damage
            blocked = min(damage, rival.block)
            rival.block -= blocked
            rival.poison += move.poison
            rival.lose_health(damage - blocked, "parry" if blocked == damage > 0 else "hurt")
        self.block += move.block
        self.strength += move.strength
        self.health = min(self.health + move.heal, self.max_health)
        self.get_node("Animations", AnimationPlayer).play("lunge" if move.is_attack else "hop")

    def begin_turn(self) -> None:
        self.block = 0
        if self.poison:
            self.lose_health(self.poison, "sicken")
            self.poison -= 1

    def lose_health(self, amount: int, animation: str) -> None:
        self.health = max(self.health - amount, 0)
        self.get_node("Loss", Label).text = f"-{amount}" if amount else ""
        self.get_node("Reactions", AnimationPlayer).play(animation if self.health else "faint")
