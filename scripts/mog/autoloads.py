"""Typed ways to the game's two autoloads."""

from scripts.mog.events import Events
from scripts.mog.state import State
from showdown import autoload

events = autoload(Events)
state = autoload(State)
