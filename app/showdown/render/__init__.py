"""Draws a tree. Only `context`, `gl` and `renderer` need OpenGL; the rest is numpy and Pillow."""
