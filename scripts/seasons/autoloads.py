"""Typed ways to the autoloads that the whole game uses."""

from scripts.seasons.campaign import Campaign
from scripts.seasons.rules import Rules
from scripts.seasons.state import State
from showdown import Node, SoundPlayer, autoload

state = autoload(State)
rules = autoload(Rules)
campaign = autoload(Campaign)


def play_sound(node: Node, name: str) -> None:
    node.get_node(f"/root/Sounds/{name}", SoundPlayer).play()
