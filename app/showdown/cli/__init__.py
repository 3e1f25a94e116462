"""The command line: it parses arguments and wires the other layers together."""

from showdown.cli.app import main

__all__ = ["main"]
