"""A real window and its GL context: keys, mice and gamepads in, frames out."""
