"""What the league refuses, in kinds that the server can give a status to."""

import importlib.util

from showdown import ShowdownError


class NotFound(ShowdownError):
    pass


class Conflict(ShowdownError):
    pass


class Invalid(ShowdownError):
    pass


class NoContest(ShowdownError):
    """A bot is not set up to answer, which says nothing of its skill. It may quote a server, so it is never stored."""

    def __init__(self, cause: str, name: str = "") -> None:
        super().__init__(f"no contest, since {name} cannot be asked: {cause}")
        self.cause, self.name = cause, name


def require_extra(purpose: str, *modules: str) -> None:
    if missing := [name for name in modules if importlib.util.find_spec(name) is None]:
        raise ShowdownError(
            f"{purpose} needs {' and '.join(missing)}; install the extra with "
            "`pip install 'mog-showdown[botfights]'`, or in a clone `uv sync --extra botfights`"
        )
