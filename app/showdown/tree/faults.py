"""Under `--watch`, an exception stops only the callback that raised it, and that call is kept to be made again."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from showdown.errors import ShowdownError


class Fault(NamedTuple):
    """`retry` makes the call again, in the code as it is by then. A node that is not `ready` cannot do without it."""

    error: ShowdownError
    retry: Callable[[], object] | None = None
    is_setup: bool = False


_contained: ContextVar[list[Fault] | None] = ContextVar("contained", default=None)
contained = _contained.get


@contextmanager
def containing_faults() -> Iterator[list[Fault]]:
    """Gives a list that gains each fault, while all the other callbacks go ahead."""
    token = _contained.set(faults := list[Fault]())
    try:
        yield faults
    except ShowdownError as error:
        faults.append(Fault(error))
    finally:
        _contained.reset(token)


def report(fault: Fault) -> None:
    """Keep a fault if they are being contained, and otherwise raise it."""
    if (faults := contained()) is None:
        raise fault.error
    faults.append(fault)
