"""Declared properties: the annotated attributes of a node class, which scenes set and dumps show."""

from __future__ import annotations

import copy
import dataclasses
import dis
import enum
import inspect
import sys
import types
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from numbers import Real
from operator import attrgetter
from typing import Annotated, Any, ClassVar, Final, Literal, NoReturn, TypeVar, Union, cast, get_args, get_origin

from showdown.errors import ShowdownError, did_you_mean, warn
from showdown.math.color import Color
from showdown.math.geometry import Rect2
from showdown.math.vector import Vector2
from showdown.resources.rules import Checked

T = TypeVar("T")

_SHORTHANDS = (tuple, list, str, dict)
_IMMUTABLE = (str, int, float, bytes, frozenset, enum.Enum, type, types.ModuleType, types.MappingProxyType, type(None))


class _Observed(property):
    """Tells the node when its value changes. The class holds the default, so a node pays only for what it sets."""

    def __init__(self, default: object, on_change: str) -> None:
        self.default = default
        self.on_change = on_change

    def __set_name__(self, owner: type, name: str) -> None:
        self.owner, self.name, self.kept_as = owner, name, f"__kept_{name}__"
        if self.on_change.startswith("__") and not self.on_change.endswith("__"):
            self.on_change = f"_{owner.__name__.lstrip('_')}{self.on_change}"  # As Python spells a private method.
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


class _Added(_Observed):
    """A script may have had this name first. A value that the property cannot take stays the script's own."""

    def __set_name__(self, owner: type, name: str) -> None:
        super().__set_name__(owner, name)
        self._given_as = f"__given_{name}__"
        property.__init__(self, self._get, self._give)

    def _get(self, node: object) -> object:
        if not hasattr(node, self._given_as):
            self._give(node, own_copy(self.default))
        return getattr(node, self._given_as)

    def _give(self, node: Any, value: object) -> None:
        setattr(node, self._given_as, value)
        try:
            if not isinstance(value, type(self.default)):
                raise TypeError(f"{self.name} takes a {type(self.default).__name__}, not {value!r}")
            self._rules.check(value)
        except (TypeError, ValueError) as error:
            if value is not None and node.__traits__.is_node_type:
                warn(f"{node.get_path()}: {error}; it has no effect")
            value = self.default
        before = getattr(node, self.kept_as)
        setattr(node, self.kept_as, value)
        if self.on_change and before != value:
            getattr(node, self.on_change)()


class _Unset:
    """Stands for an attribute that a script declares without a value."""

    def __get__(self, node: object, owner: type) -> NoReturn:
        raise AttributeError(f"this {owner.__name__} has not been given that attribute yet")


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


def added(default: T, on_change: str = "") -> T:
    """Like `observed`, for a property that a released type gains. The engine reads it as `__kept_NAME__`."""
    return cast(T, _Added(default, on_change))


def dumped_properties(node: object) -> dict[str, Any]:
    """Each property's value. An added one is left out until it is set, so that old games give their old dumps."""
    values = {}
    for name in properties_of(type(node)):
        if not isinstance(member := getattr(type(node), name, None), _Added):
            values[name] = getattr(node, name, None)
        elif (value := getattr(node, member.kept_as)) != member.default:
            values[name] = value
    return values


def yield_added_names(cls: type) -> None:
    """Let what a script declares hide a name that the engine added, even from a later base class or with no value."""
    for owner in cls.__mro__[1:]:
        if not (names := vars(owner).get("__added__")):
            continue
        for base in (base for base in cls.__mro__ if base not in owner.__mro__):
            for name in {*vars(base), *inspect.get_annotations(base)}.intersection(names):
                if inspect.getattr_static(cls, name) is inspect.getattr_static(owner, name):
                    setattr(cls, name, vars(base).get(name, _Unset()))


def hidden_properties(cls: type) -> set[str]:
    """The added properties whose names a class uses for things of its own."""
    names = (name for base in cls.__mro__ for name, member in vars(base).items() if isinstance(member, _Added))
    return {name for name in names if not isinstance(getattr(cls, name, None), _Observed)}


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
    declared, computed = dict(inspect.get_annotations(owner)), vars(owner).get("__computed__", ())
    for name, member in vars(owner).items():
        if isinstance(member, property) and not isinstance(member, _Observed) and member.fset:
            declared[name] = member.fget.__annotations__.get("return", object)
    return {
        name: _evaluate(annotation, owner)
        for name, annotation in declared.items()
        if name[0] != "_" and name not in computed
    }


def properties_of(cls: type) -> dict[str, Any]:
    """Each property of a class with its type: public annotated attributes, and `@property` with a setter."""
    found: dict[str, Any] | None = vars(cls).get("__properties__")
    if found is not None:
        return found
    if len(cls.__bases__) == 1 and cls.__base__ is not object:
        layers = [(cls.__bases__[0], properties_of(cls.__bases__[0])), (cls, _declared_by(cls))]
    else:
        layers = [(owner, _declared_by(owner)) for owner in reversed(cls.__mro__)]
    found = {name: kind for owner, declared in layers for name, kind in declared.items() if _shows(cls, owner, name)}
    found = {name: kind for name, kind in found.items() if get_origin(kind) not in (ClassVar, Final)}
    cls.__properties__ = found  # type: ignore[attr-defined]
    return found


def _shows(cls: type, owner: type, name: str) -> bool:
    return not isinstance(member := getattr(owner, name, None), _Added) or getattr(cls, name, None) is member


def unknown_property(cls: type, name: str, other_keys: Iterable[str] = ()) -> str:
    """The message for a name that is not one of the class's properties."""
    hint = did_you_mean(name, [*properties_of(cls), *other_keys])
    if _is_plain_attribute(cls, name):
        hint = "; give it a type annotation in the script to make it one"
    return f"{cls.__name__} has no property {name!r}{hint}"


def _is_plain_attribute(cls: type, name: str) -> bool:
    """Whether a script sets it, on its class or in a method."""
    own = vars(cls)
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


@dataclass
class Traits:
    """What the engine works out once for each node class."""

    copied: dict[str, Any]
    """Mutable defaults, of which each node gets a copy."""
    assigned: dict[str, Any]
    """New defaults for inherited properties, which go through their setters."""
    passes: frozenset[str] = frozenset()
    hooks: frozenset[str] = frozenset()
    is_node_type: bool = False
    """Whether the engine or a package supplies it, as against a game's script."""


def collect_defaults(cls: type) -> Traits:
    """Work out a new class's defaults, and keep its attributes from hiding inherited setters."""
    own = Traits({}, {})
    for base in reversed(cls.__mro__[1:]):
        if traits := vars(base).get("__traits__"):
            own.copied.update(traits.copied)
            own.assigned.update(traits.assigned)
    annotations = inspect.get_annotations(cls)
    for name, value in list(vars(cls).items()):
        if name.startswith("__") or hasattr(value, "__get__") or "ClassVar" in str(annotations.get(name)):
            continue
        if type(value) in (tuple, list, str) and name in annotations:
            setattr(cls, name, value := coerce(value, _evaluate(annotations[name], cls)))
        inherited = [vars(base).get(name) for base in cls.__mro__[1:]]
        if any(isinstance(each, property) and not isinstance(each, _Added) for each in inherited):
            own.assigned[name] = value
            delattr(cls, name)
        elif is_mutable(value) and (name in annotations or name in own.copied):
            own.copied[name] = value
        else:
            own.copied.pop(name, None)
    return own
