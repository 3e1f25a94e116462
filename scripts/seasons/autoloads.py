"""Typed ways to the autoloads that the whole game uses."""

from scripts.seasons.campaign import Campaign
from scripts.seasons.rules import Rules
from scripts.seasons.state import State
from showdown import Node, SoundPlayer


def state(node: Node) -> State:
    return node.get_node("/root/State", State)


def rules(node: Node) -> Rules:
    return node.get_node("/root/Rules", Rules)


def campaign(node: Node) -> Campaign:
    return node.get_node("/root/Campaign", Campaign)


def play_sound(node: Node, name: str) -> None:
    node.get_node(f"/root/Sounds/{name}", SoundPlayer).play()
