from showdown import Control, Node, autoload

from .card import Card
from .data import CardPath, FoePath


class Journey(Node):
    """What the knight carries from scene to scene. It is saved at each step, for Continue."""

    foes: list[FoePath] = []
    starting_deck: list[CardPath] = []
    max_health: int = 32

    def _ready(self) -> None:
        saved = self.get_tree().saves.get
        self.deck = list(saved("deck", self.starting_deck))
        self.health, self.foes_beaten = saved("health", self.max_health), saved("foes_beaten", 0)
        self.wins, self.place = saved("wins", 0), saved("place", "")

    def begin(self) -> None:
        self.deck, self.health, self.foes_beaten = list(self.starting_deck), self.max_health, 0
        self.go_to("battle")

    def resume(self) -> None:
        self.go_to(self.place)

    def go_to(self, place: str) -> None:
        self.place = place
        for key in ("deck", "health", "foes_beaten", "wins", "place"):
            self.get_tree().saves.set(key, getattr(self, key))
        self.get_tree().fade_to_scene(place)

    def finish_battle(self, health_left: int) -> None:
        self.health, self.foes_beaten = health_left, self.foes_beaten + 1
        if self.health == 0:
            self.go_to("defeat")
        elif self.foes_beaten < len(self.foes):
            self.go_to("camp")
        else:
            self.wins += 1
            self.go_to("victory")

    def take_card(self, card: Card, knight: Control) -> None:
        self.deck.append(card.file)
        card.vanish_into(knight)
        self.go_to("battle")

    def nap(self, heal: int) -> None:
        self.health = min(self.health + heal, self.max_health)
        self.go_to("battle")

    def show_title(self) -> None:
        self.get_tree().fade_to_scene("title")


journey = autoload(Journey)
