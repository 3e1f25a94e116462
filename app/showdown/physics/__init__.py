"""Overlap detection on pymunk."""
