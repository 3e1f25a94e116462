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
from typing import Annotated, Any, ClassVar, Final, Protocol, TypeVar, Union, cast, get_args, get_origin

from showdown.core.vector import Vector2
from showdown.errors import ShowdownError, did_you_mean
from showdown.godot_names import advice_for_member
from showdown.math.color import Color
from showdown.math.geometry import Rect2

T = TypeVar("T")
G = TypeVar("G", covariant=True)
S = TypeVar("S", contravariant=True)

SHORTHANDS = (tuple, list, str, dict)
_IMMUTABLE = (str, int, float, bytes, frozenset, enum.Enum, type, types.ModuleType, types.MappingProxyType, type(None))


class Managed(property):
    """Base of the descriptors that stand for an annotated attribute."""

    yields_to_scripts = False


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
    if type(value) is annotation or not isinstance(value, SHORTHANDS):
        return value
    wanted = unwrap(annotation)
    if isinstance(value, dict):
        return cast(Any, wanted)(**value) if dataclasses.is_dataclass(wanted) else value
    if wanted is Color:
        return Color.of(value if isinstance(value, str) else tuple(value))
    if wanted in (Vector2, Rect2):
        return wanted(*value)
    return value


def evaluate(annotation: Any, owner: type) -> Any:
    if not isinstance(annotation, str):
        return annotation
    scope = getattr(sys.modules.get(owner.__module__), "__dict__", {})
    try:
        return evaluate(eval(annotation, scope, {owner.__name__: owner}), owner)
    except NameError:
        # Imported only under TYPE_CHECKING: still an attribute, but not one that a file can set.
        return object


def _declared_by(owner: type) -> dict[str, Any]:
    declared, computed = dict(inspect.get_annotations(owner)), vars(owner).get("__computed__", ())
    for name, member in vars(owner).items():
        if isinstance(member, property) and not isinstance(member, Managed) and member.fset:
            declared[name] = member.fget.__annotations__.get("return", object)
    return {
        name: evaluate(annotation, owner)
        for name, annotation in declared.items()
        if name[0] != "_" and name not in computed
    }


def properties_of(cls: type) -> dict[str, Any]:
    """Each property of a class with its type: public annotated attributes, and `@property` with a setter."""
    found: dict[str, Any] | None = cls.__dict__.get("__properties__")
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
    member = getattr(owner, name, None)
    return not (isinstance(member, Managed) and member.yields_to_scripts) or getattr(cls, name, None) is member


def unknown_property(cls: type, name: str, other_keys: Iterable[str] = ()) -> str:
    """The message for a name that is not one of the class's properties."""
    hint = advice_for_member(cls, name) or did_you_mean(name, [*properties_of(cls), *other_keys])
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
        setattr(node, name, coerce(value, declared[name]) if isinstance(value, SHORTHANDS) else value)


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


class Accessor(Protocol[G, S]):
    """A property that gives one type and takes another."""

    def __get__(self, node: object, owner: type | None = None, /) -> G: ...

    def __set__(self, node: object, value: S, /) -> None: ...


def accessor(read: Callable[[Any], G], write: Callable[[Any, S], None]) -> Accessor[G, S]:
    """`property(read, write)`, with its types kept."""
    return cast("Accessor[G, S]", property(read, write))
