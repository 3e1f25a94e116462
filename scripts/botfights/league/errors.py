"""What the league refuses, in kinds that the server can give a status to."""

import importlib.util

from showdown import ShowdownError


class NotFound(ShowdownError):
    pass


class Conflict(ShowdownError):
    pass


class Invalid(ShowdownError):
    pass


def require_extra(purpose: str, *modules: str) -> None:
    if missing := [name for name in modules if importlib.util.find_spec(name) is None]:
        raise ShowdownError(
            f"{purpose} needs {' and '.join(missing)}; install the extra with "
            "`pip install 'mog-showdown[botfights]'`, or in a clone `uv sync --extra botfights`"
        )
