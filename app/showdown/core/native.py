"""What the compiler treats specially, as plain Python has it. native.pxi gives the same names to the compiled core."""

from __future__ import annotations

from math import floor
from math import sqrt as sqrt
from typing import Annotated, Any, Protocol, TypeAlias, TypeVar, cast

T = TypeVar("T")

IS_COMPILED = False

Int: TypeAlias = int
Flag: TypeAlias = bool
Doubles: TypeAlias = Any  # A flat memoryview of float64.
Shared = Annotated[T, "An attribute of a c_class that other modules can reach."]
Ints: TypeAlias = Any  # A flat memoryview of int32.


def c_function(function: T) -> T:
    """Compiled, it can be called only from its own module, and that costs next to nothing."""
    return function


def c_class(cls: T) -> T:
    """Compiled, its annotated attributes are C fields, which only its own module can reach."""
    return cls


class _New(Protocol):
    def __call__(self, kind: type[T], items: tuple[Any, ...], /) -> T: ...


# Makes a subclass of tuple from a plain one, at a third of the cost of its constructor.
new = cast(_New, tuple.__new__)
whole = floor


def hasten(vector_type: type) -> None:
    """Compiled, it gives Vector2 a free list, and sums of floats that skip its methods."""


def prefetch(nodes: list[Any], index: int) -> None:
    """Compiled, it starts loading what the nodes after this one will need into the processor's cache."""
