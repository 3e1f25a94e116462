from showdown import Control, PackedScene

from .card import Card
from .data import CardPath


class Hand(Control):
    """Holds cards in a fan, and draws them from a pile that is refilled from the discards."""

    card_scene: PackedScene
    spacing: float = 130
    tilt_degrees: float = 0
    droop: float = 0
    draw_pile: list[CardPath] = []
    discards: list[CardPath] = []

    @property
    def cards(self) -> list[Card]:
        return self.get_children(Card)

    def draw_cards(self, count: int) -> None:
        for _ in range(count):
            if not self.draw_pile:
                self.draw_pile, self.discards = self.discards, []
                self.get_tree().rng("shuffles").shuffle(self.draw_pile)
            if self.draw_pile:
                self.add_child(self.card_scene.instantiate(file=self.draw_pile.pop()))

    def discard(self, card: Card, into: Control) -> None:
        self.discards.append(card.file)
        card.vanish_into(into)

    def _process(self, delta: float) -> None:
        for index, card in enumerate(cards := self.cards):
            from_middle = index - (len(cards) - 1) / 2
            place = (from_middle * min(self.spacing, self.size.x / len(cards)), from_middle**2 * self.droop)
            card.position = card.position.lerp(place, 12 * delta)
            card.rotation_degrees = from_middle * self.tilt_degrees
