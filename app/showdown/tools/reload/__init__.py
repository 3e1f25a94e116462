"""Notices saved files, and merges them into the running game."""
