from dataclasses import dataclass
from typing import Annotated

from showdown import AssetPath, TexturePath, Translatable, within

Amount = Annotated[int, within(0, 99)]


@dataclass(frozen=True, kw_only=True)
class Move:
    """What a card or a foe does. Damage and poison go to the rival, and the rest to whoever moves."""

    damage: Amount = 0
    poison: Amount = 0
    block: Amount = 0
    heal: Amount = 0
    strength: Amount = 0

    @property
    def is_attack(self) -> bool:
        return self.damage > 0 or self.poison > 0


@dataclass(frozen=True, kw_only=True)
class CardData(Move):
    """A file in assets/cards."""

    title: Annotated[str, Translatable]
    picture: TexturePath
    cost: Amount
    draw: Amount = 0


@dataclass(frozen=True)
class FoeData:
    """A file in assets/foes. A foe makes its moves in order, and then starts over."""

    title: Annotated[str, Translatable]
    picture: TexturePath
    health: Annotated[int, within(1)]
    moves: list[Move]


CardPath = Annotated[str, AssetPath(CardData)]
FoePath = Annotated[str, AssetPath(FoeData)]
