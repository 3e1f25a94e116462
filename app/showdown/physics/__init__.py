"""Overlaps, solid movement and queries, on pymunk."""
