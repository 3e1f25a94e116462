"""What the player does: events from keys, mice and gamepads, and the actions that they are bound to."""
