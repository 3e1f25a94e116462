"""Reads the files of level editors."""
