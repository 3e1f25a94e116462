"""Edits that the inspector makes: to a scene file's text first, and through a reload to the game."""
