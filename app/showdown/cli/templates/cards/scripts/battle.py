from showdown import AcceptDialog, Button, Control, InputEvent, Label

from .caption import Caption
from .card import Card
from .fighter import Fighter
from .foe import Foe
from .hand import Hand
from .journey import journey


class Battle(Control):
    """One fight: the knight plays cards while the acorns last, and then the foe moves."""

    hand_size: int = 5
    acorns_per_turn: int = 3
    pause_seconds: float = 0.6

    def _ready(self) -> None:
        self.knight, self.foe = self.get_node("Knight", Fighter), self.get_node("Foe", Foe)
        self.hand, self.end_button = self.get_node("Hand", Hand), self.get_node("EndTurn", Button)
        self.hand.discards = list(journey(self).deck)
        self.begin_turn()
        if journey(self).foes_beaten == journey(self).wins == 0:
            self.get_node("Rules", AcceptDialog).popup()

    def _process(self, delta: float) -> None:
        self.get_node("Acorns/Number", Label).text = str(self.acorns)
        action = "ui_accept" if any(card.playable for card in self.hand.cards) else "end_turn"
        prompt = "" if self.end_button.disabled else self.get_tree().input.get_action_prompt(action)
        self.get_node("Hint", Caption).values = {action: prompt}

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("end_turn") and not self.end_button.disabled and not self.get_drag_data():
            self.end_button.pressed.emit()

    def begin_turn(self) -> None:
        self.acorns, self.end_button.disabled = self.acorns_per_turn, False
        self.knight.begin_turn()
        self.foe.show_next_move()
        self.hand.draw_cards(self.hand_size)
        self.offer_cards()

    def play(self, card: Card, target: Fighter) -> None:
        self.acorns -= card.data.cost
        self.knight.perform(card.data, self.foe)
        self.hand.draw_cards(card.data.draw)
        self.hand.discard(card, into=target)
        self.call_deferred(self.offer_cards)  # Deferred, since a dropped card first takes the focus back.

    def offer_cards(self) -> None:
        for card in self.hand.cards:
            card.describe(self.knight.strengthened(card.data), playable=card.data.cost <= self.acorns)
        next((card for card in self.hand.cards if card.playable), self.end_button).grab_focus()
        if not (self.knight.health and self.foe.health):
            self.end_button.pressed.emit()  # The end of a turn is where a fight is settled.

    async def end_turn(self) -> None:
        self.end_button.disabled = True
        for card in self.hand.cards:
            self.hand.discard(card, into=self.end_button)
        for step in (self.foe.begin_turn, lambda: self.foe.take_turn(self.knight)):
            if self.knight.health and self.foe.health:
                step()
            await self.get_tree().create_timer(self.pause_seconds, process_always=False)
        if self.knight.health and self.foe.health:
            self.begin_turn()
        else:
            journey(self).finish_battle(self.knight.health)
