"""Times scripts' callbacks, for the inspector."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any, ClassVar


class Stopwatch:
    """While `seconds` is set, it gains the time of each call into a script, by the function's name."""

    seconds: ClassVar[defaultdict[str, float] | None] = None


def timed(function: Callable[..., Any], *arguments: object) -> Any:
    """`function` may be a coroutine's `send`."""
    began, coroutine = time.perf_counter(), getattr(function, "__self__", None)
    frame = getattr(coroutine, "cr_frame", None)
    module = frame.f_globals.get("__name__") if frame else getattr(function, "__module__", None)
    try:
        return function(*arguments)
    finally:
        if Stopwatch.seconds is not None and str(module).startswith("scripts."):
            name = getattr(coroutine if frame else function, "__qualname__", "")
            Stopwatch.seconds[name] += time.perf_counter() - began
