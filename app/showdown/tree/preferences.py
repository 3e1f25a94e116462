"""The player's choices that the engine keeps among a game's saves, under keys that no game would pick."""

from __future__ import annotations

from contextlib import suppress

from showdown.errors import warn
from showdown.input.bindings import check_binding
from showdown.resources.saves import Saves
from showdown.resources.translation import check_locale

BINDINGS, LOCALE, FULLSCREEN = "showdown/bindings", "showdown/locale", "showdown/fullscreen"
VOLUMES = {"music_volume": "showdown/music_volume", "effects_volume": "showdown/effects_volume"}


def saved_bindings(saves: Saves) -> dict[str, list[str]]:
    chosen = {}
    for action, bindings in saves.get(BINDINGS, dict[str, list[str]]()).items() if saves.get(BINDINGS, {}) else ():
        try:
            chosen[action] = list(map(check_binding, bindings))
        except (ValueError, TypeError, AttributeError):
            warn(f"the saved bindings of '{action}' cannot be used, so the game's own stand in for them")
    return chosen


def saved_locale(saves: Saves) -> str:
    with suppress(ValueError):
        return check_locale(saves.get(LOCALE, "") or "")
    return ""


def saved_volume(saves: Saves, name: str) -> float:
    volume = saves.get(VOLUMES[name], 1.0)
    return float(volume) if volume is not None and 0 <= volume <= 1 else 1.0
