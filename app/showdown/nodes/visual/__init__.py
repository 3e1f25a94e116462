"""Nodes that show pictures and shapes, and those that decide what is in view."""
