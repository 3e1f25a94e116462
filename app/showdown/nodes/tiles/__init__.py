"""Tile maps, and the levels that rest on them."""
