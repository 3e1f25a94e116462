"""Nodes for menus and HUDs: boxes, text, buttons, and the containers that arrange them."""
