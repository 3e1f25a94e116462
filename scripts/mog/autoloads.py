"""Typed ways to the game's two autoloads."""

from scripts.mog.events import Events
from scripts.mog.state import State
from showdown import Node


def events(node: Node) -> Events:
    return node.get_node("/root/Events", Events)


def state(node: Node) -> State:
    return node.get_node("/root/State", State)
