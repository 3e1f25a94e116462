from showdown import Timer

from .battle import Battle
from .data import CardData


class Bot(Timer):
    """Plays under --autoplay as a keyboard would: it chooses where the focus goes, and presses accept."""

    def act(self) -> None:
        tree = self.get_tree()
        if not tree.autoplay or tree.screen.fade_color.a > 0 or tree.current_scene_path in ("victory", "defeat"):
            return
        if isinstance(battle := tree.current_scene, Battle) and not battle.get_drag_data():
            cards = [card for card in battle.hand.cards if card.playable]
            max(cards, key=lambda card: self.worth(card.data, battle), default=battle.end_button).grab_focus()
        tree.input.action_tap("ui_accept")

    def worth(self, card: CardData, battle: Battle) -> float:
        threat = max(battle.foe.strengthened(battle.foe.next_move).damage - battle.knight.block, 0)
        damage = max(battle.knight.strengthened(card).damage - battle.foe.block, 0)
        gain = damage + 1.6 * min(card.block, threat) + 2 * card.poison + 4 * card.strength + card.heal + card.draw
        return 1000 if damage >= battle.foe.health else gain / (card.cost + 0.1)
