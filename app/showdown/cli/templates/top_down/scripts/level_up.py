from dataclasses import dataclass

from showdown import Button, Control, Label, Sprite2D, TexturePath


@dataclass
class Upgrade:
    """A card, which adds to some properties of the hero or of a weapon."""

    title: str
    text: str
    icon: TexturePath
    node: str
    adds: dict[str, int | float]
    limit: int = 99  # How often it may be taken. Leave this on three, so that there are always three to offer.


class LevelUp(Control):
    """Pauses the game until one of three upgrades is chosen."""

    offered: list[Upgrade] = []
    taken: list[str] = []

    def offer(self) -> None:
        tree, cards = self.get_tree(), self.get_node("Cards").get_children(Button)
        upgrades = [tree.resources.load_asset(Upgrade, path) for path in tree.resources.list_assets("upgrades")]
        available = [upgrade for upgrade in upgrades if self.taken.count(upgrade.title) < upgrade.limit]
        self.offered = tree.rng("upgrades").sample(available, len(cards))
        for card, upgrade in zip(cards, self.offered, strict=True):
            card.get_node("Title", Label).text, card.get_node("Text", Label).text = upgrade.title, upgrade.text
            card.get_node("Icon", Sprite2D).texture = upgrade.icon
        self.visible = tree.paused = True
        cards[1].grab_focus()

    def choose(self, index: int) -> None:
        upgrade = self.offered[index]
        node = self.get_tree().get_first_node_in_group("hero").get_node(upgrade.node)
        for name, amount in upgrade.adds.items():
            setattr(node, name, getattr(node, name) + amount)
        self.taken.append(upgrade.title)
        self.visible = self.get_tree().paused = False
