"""Nodes that act as time passes."""
