"""Nodes that lead others along a way."""
