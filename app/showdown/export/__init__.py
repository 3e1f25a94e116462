"""Turns a project into a program that needs no Python."""
