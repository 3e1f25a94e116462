"""Finds what overlaps and moves solid things, with pymunk. It knows shapes, and no node type."""
