from dataclasses import dataclass

from scripts.seasons.world.section import Spot
from showdown import Node, NonNegative, Positive, Vector2


@dataclass(frozen=True)
class Volley:
    """Some shots of one kind. Places are in tiles from the arena's bottom left, and speeds in tiles a second."""

    item: str
    start: Vector2
    velocity: Vector2
    at: float = 0.0  # When the first is announced.
    count: int = 1
    every: NonNegative = 1.2
    step: Vector2 = Vector2.ZERO  # From each start to the next.
    turn: float = 0.0  # Degrees, from each direction to the next.
    fall: float = 0.0
    hop: Vector2 = Vector2.DOWN  # How high it bounces, and the seconds of each bounce.
    over_player: bool = False  # Start in his column.
    at_player: bool = False  # Head for where he is.


class Phase(Node):
    """Part of a fight: the boss attacks for `seconds`, and is then open to a hit. With no opening it is only survived.

    `props` are things in the arena that show while he attacks, and `openers` those that show while he is open.
    The bot dodges round `stand`, and then follows `route` to him.
    """

    spot: Spot = Spot(23.5)
    line: str = ""
    seconds: Positive = 7.2
    open_for: NonNegative = 4.2
    volleys: list[Volley] = []
    props: list[str] = []
    openers: list[str] = []
    stand: float = 13.0
    route: list[float | Spot | str] = []
