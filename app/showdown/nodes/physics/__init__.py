"""Nodes that sense or collide: areas, bodies, their shapes, rays and tile maps."""
