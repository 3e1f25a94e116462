"""Nodes that play songs and effects."""
