"""Words that name keys."""

import re

from showdown import Node


def with_keys(node: Node, text: str) -> str:
    """Each {action} becomes its key, or its button if the player is using a gamepad."""
    return re.sub(r"\{(\w+)\}", lambda action: node.get_tree().input.get_action_prompt(action[1]), text)
