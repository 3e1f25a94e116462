"""Declared properties: the annotated attributes of a node class, which scenes set and dumps show."""

from __future__ import annotations

import copy
import dataclasses
import dis
import enum
import inspect
import sys
import types
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from numbers import Real
from operator import attrgetter
from typing import Annotated, Any, ClassVar, Final, Literal, TypeVar, Union, cast, get_args, get_origin

from showdown.errors import ShowdownError, did_you_mean
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.math.vector import Vector2

T = TypeVar("T")

_SHORTHANDS = (tuple, list, str, dict)
_IMMUTABLE = (str, int, float, bytes, frozenset, enum.Enum, type, types.ModuleType, types.MappingProxyType, type(None))


@dataclass(frozen=True)
class Checked:
    """`Annotated` metadata: a function that raises ValueError for a value that is not allowed."""

    check: Callable[[Any], object]
    rule: str = ""  # In words, for the reference.


@dataclass(frozen=True)
class Parsed:
    """`Annotated` metadata: a file gives this value as text, which the function turns into the real thing."""

    parse: Callable[[str], object]


def within(low: float, high: float = float("inf")) -> Checked:
    """`Annotated` metadata that keeps a number from a file between two bounds, inclusive."""

    bounds = f"at least {low:.10g}" if high == float("inf") else f"from {low:.10g} to {high:.10g}"

    def check(value: float) -> None:
        if not low <= value <= high:
            raise ValueError(f"expected a number {bounds}, got {value:g}")

    return Checked(check, bounds)


def _check_positive(value: float) -> None:
    if value <= 0:
        raise ValueError(f"expected a number above 0, got {value:g}")


Positive = Annotated[float, Checked(_check_positive, "above 0")]
"""A property's type: a float above 0."""
NonNegative = Annotated[float, within(0)]
"""A property's type: a float of 0 or more."""
Fraction = Annotated[float, within(0, 1)]


class _Observed(property):
    """Tells the node when its value changes. The class holds the default, so a node pays only for what it sets."""

    def __init__(self, default: object, on_change: str) -> None:
        self.default = default
        self.on_change = on_change

    def __set_name__(self, owner: type, name: str) -> None:
        self.owner, self.name, self.kept_as = owner, name, f"_observed_{name}"
        setattr(owner, self.kept_as, self.default)
        super().__init__(attrgetter(self.kept_as), self._change)

    @cached_property
    def _rules(self) -> _Rules:
        return _Rules(self.name, properties_of(self.owner)[self.name])

    def _change(self, node: object, value: object) -> None:
        before = getattr(node, self.kept_as)
        if type(value) is not type(before) or type(value) is tuple:
            value = self._rules.convert(value)
        if before != value:
            self._rules.check(value)
            setattr(node, self.kept_as, value)
            getattr(node, self.on_change)()


class _Rules:
    """Refuses a bad value as it is set, while the script's line is still known."""

    def __init__(self, name: str, declared: Any) -> None:
        self._name = name
        self._kind = kind = unwrap(declared)
        self._optional = type(None) in get_args(declared)
        self._choices = get_args(declared) if get_origin(declared) is Literal else ()
        self._checks = [note.check for note in getattr(declared, "__metadata__", ()) if isinstance(note, Checked)]
        is_record = kind in (Vector2, Color) or dataclasses.is_dataclass(kind)
        self._required: Any = Real if kind in (int, float) else kind if is_record else object

    def convert(self, value: Any) -> Any:
        if self._kind == tuple[Vector2, ...]:  # A copy, or a list that is changed and given again would look the same.
            return tuple(Vector2(float(x), float(y)) for x, y in value)
        value = coerce(value, self._kind) if isinstance(value, _SHORTHANDS) else value
        if not isinstance(value, self._required) and not (value is None and self._optional):
            noun = "number" if self._required is Real else self._required.__name__
            raise TypeError(f"{self._name} takes a {noun}, not {value!r}")
        return value

    def check(self, value: Any) -> None:
        if self._choices and value not in self._choices:
            raise ValueError(f"{self._name} is one of {', '.join(map(repr, self._choices))}, not {value!r}")
        for check in self._checks:
            check(value)


def observed(default: T, on_change: str) -> T:
    """Declare a property that calls the node's method `on_change` whenever it takes a new value."""
    return cast(T, _Observed(default, on_change))


def unwrap(annotation: Any) -> Any:
    """The plain type under `Annotated[...]` and `... | None`."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return unwrap(arguments[0])
    if origin in (Union, types.UnionType) and len(arguments) == 2 and type(None) in arguments:
        return unwrap(next(argument for argument in arguments if argument is not type(None)))
    return annotation


def coerce(value: Any, annotation: Any) -> Any:
    """Turn the shorthand that scripts write, such as (1, 2), "#FFD700" or {"circle": 5}, into the declared type."""
    if type(value) is annotation or not isinstance(value, _SHORTHANDS):
        return value
    wanted = unwrap(annotation)
    if isinstance(value, dict):
        return cast(Any, wanted)(**value) if dataclasses.is_dataclass(wanted) else value
    if wanted is Color:
        return Color.of(value if isinstance(value, str) else tuple(value))
    if wanted in (Vector2, Rect2):
        return wanted(*value)
    return value


def _evaluate(annotation: Any, owner: type) -> Any:
    if not isinstance(annotation, str):
        return annotation
    scope = getattr(sys.modules.get(owner.__module__), "__dict__", {})
    try:
        return _evaluate(eval(annotation, scope, {owner.__name__: owner}), owner)
    except NameError:
        # Imported only under TYPE_CHECKING: still an attribute, but not one that a file can set.
        return object


def _declared_by(owner: type) -> dict[str, Any]:
    declared, computed = dict(inspect.get_annotations(owner)), vars(owner).get("_computed", ())
    for name, member in vars(owner).items():
        if isinstance(member, property) and not isinstance(member, _Observed) and member.fset and name not in computed:
            declared[name] = member.fget.__annotations__.get("return", object)
    return {name: _evaluate(annotation, owner) for name, annotation in declared.items() if not name.startswith("_")}


def properties_of(cls: type) -> dict[str, Any]:
    """Each property of a class with its type: public annotated attributes, and `@property` with a setter."""
    found: dict[str, Any] | None = vars(cls).get("_declared_properties")
    if found is not None:
        return found
    if len(cls.__bases__) == 1 and cls.__base__ is not object:
        found = properties_of(cls.__bases__[0]) | _declared_by(cls)
    else:
        found = {name: kind for owner in reversed(cls.__mro__) for name, kind in _declared_by(owner).items()}
    found = {name: kind for name, kind in found.items() if get_origin(kind) not in (ClassVar, Final)}
    cls._declared_properties = found  # type: ignore[attr-defined]
    return found


def unknown_property(cls: type, name: str, other_keys: Iterable[str] = ()) -> str:
    """The message for a name that is not one of the class's properties."""
    hint = did_you_mean(name, [*properties_of(cls), *other_keys])
    if _is_plain_attribute(cls, name):
        hint = "; give it a type annotation in the script to make it one"
    return f"{cls.__name__} has no property {name!r}{hint}"


def _is_plain_attribute(cls: type, name: str) -> bool:
    """Whether a script sets it, on its class or in a method."""
    own = {} if cls.__module__.startswith("showdown.") else vars(cls)
    methods = [member for member in own.values() if isinstance(member, types.FunctionType)]
    steps = (step for method in methods for step in dis.get_instructions(method))
    if hasattr(cls, name):
        return name in own and not hasattr(own[name], "__get__")
    return any((step.opname, step.argval) == ("STORE_ATTR", name) for step in steps)


def set_properties(node: object, values: dict[str, Any]) -> None:
    """Set declared properties from Python values. A misspelt name is an error, not a new attribute."""
    declared = properties_of(type(node))
    for name, value in values.items():
        if name not in declared:
            raise ShowdownError(unknown_property(type(node), name))
        setattr(node, name, coerce(value, declared[name]) if isinstance(value, _SHORTHANDS) else value)


def is_mutable(value: object) -> bool:
    """Whether sharing `value` between nodes could let one change it for all."""
    if isinstance(value, _IMMUTABLE) or type(value) in (Vector2, Color):
        return False
    if isinstance(value, tuple):
        return any(map(is_mutable, value))
    if getattr(getattr(value, "__dataclass_params__", None), "frozen", False):
        return any(is_mutable(getattr(value, field.name)) for field in dataclasses.fields(cast(Any, value)))
    return True


def own_copy(value: T) -> T:
    """A shared value, safe for one node to keep."""
    return copy.deepcopy(value) if is_mutable(value) else value


@dataclass(frozen=True)
class Defaults:
    """What a new instance of a node class starts with, beyond its plain class attributes."""

    copied: dict[str, Any]
    assigned: dict[str, Any]


def collect_defaults(cls: type) -> Defaults:
    """Work out a new class's defaults, and keep its attributes from hiding inherited setters."""
    own = Defaults({}, {})
    for base in reversed(cls.__mro__[1:]):
        if inherited := vars(base).get("_class_defaults"):
            own.copied.update(inherited.copied)
            own.assigned.update(inherited.assigned)
    annotations = inspect.get_annotations(cls)
    for name, value in list(vars(cls).items()):
        if name.startswith("__") or hasattr(value, "__get__") or "ClassVar" in str(annotations.get(name)):
            continue
        if type(value) in (tuple, list, str) and name in annotations:
            setattr(cls, name, value := coerce(value, _evaluate(annotations[name], cls)))
        if any(isinstance(vars(base).get(name), property) for base in cls.__mro__[1:]):
            own.assigned[name] = value
            delattr(cls, name)
        elif is_mutable(value) and (name in annotations or name in own.copied):
            own.copied[name] = value
        else:
            own.copied.pop(name, None)
    return own
