"""Finds ways across grids and round polygons. It knows no node type."""
