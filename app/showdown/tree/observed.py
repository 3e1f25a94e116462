"""Properties that check what they are given, and tell their node when they change."""

from __future__ import annotations

import dataclasses
import inspect
from dataclasses import dataclass, field
from functools import cached_property, partial
from numbers import Real
from operator import attrgetter
from typing import Any, Literal, NoReturn, TypeVar, cast, get_args, get_origin

from showdown.core.vector import Vector2
from showdown.errors import warn
from showdown.math.color import Color
from showdown.resources.asset import AssetPath
from showdown.resources.rules import Checked
from showdown.tree.properties import SHORTHANDS, Managed, coerce, evaluate, is_mutable, own_copy, properties_of, unwrap
from showdown.tree.script_values import Fitter, fitter_for, fitting

T = TypeVar("T")


class Unchosen(str):
    """A default that can be told from the same text when someone has chosen it."""


class Observed(Managed):
    """The class holds the default, so a node pays only for what it sets."""

    def __init__(self, default: object, on_change: str) -> None:
        self.default = default
        self.on_change = on_change

    def __set_name__(self, owner: Any, name: str) -> None:
        self.owner, self.name, self.kept_as = owner, name, f"__kept_{name}__"
        if self.on_change.startswith("__") and not self.on_change.endswith("__"):
            self.on_change = f"_{owner.__name__.lstrip('_')}{self.on_change}"  # As Python spells a private method.
        setattr(owner, self.kept_as, self.default)
        super().__init__(attrgetter(self.kept_as), self.change)

    @cached_property
    def declared(self) -> Any:
        return properties_of(self.owner)[self.name]

    @cached_property
    def fit(self) -> Fitter:
        if self.owner.__traits__.is_node_type:
            return partial(fitting, self.name, fitter_for(self.declared))
        return _Rules(self.name, self.declared, self.default)

    @cached_property
    def asset(self) -> AssetPath | None:
        return next((note for note in getattr(self.declared, "__metadata__", ()) if isinstance(note, AssetPath)), None)

    def change(self, node: Any, value: object) -> None:
        """Take a value from a script, and refuse a bad one while the script's line is still known."""
        if value is not getattr(node, self.kept_as):
            value = self.fit(value)
            if self.asset:
                self._find_asset(node, value)
            self.assign(node, value)

    def assign(self, node: Any, value: object) -> None:
        """Take a value that is known to be good."""
        if not self.on_change:
            setattr(node, self.kept_as, value)
        elif (kept := getattr(node, self.kept_as)) != value or type(kept) is Unchosen:
            setattr(node, self.kept_as, value)
            getattr(node, self.on_change)()

    def _find_asset(self, node: Any, path: object) -> None:
        if self.asset and path and type(path) is str and (tree := node.__state__.tree) is not None:
            tree.resources.load_asset(self.asset.kind_for(path), path)


class _Redefaulted(Observed):
    """A script's default for a checked property. On the class it still reads as that value."""

    def __init__(self, inherited: Observed, owner: type, default: object) -> None:
        super().__init__(inherited.fit(default), "")
        self.__set_name__(owner, inherited.name)
        self.declared, self.fit = inherited.declared, inherited.fit

    def __get__(self, node: object, owner: type | None = None) -> Any:
        return getattr(owner if node is None else node, self.kept_as)


class _Themed(Observed):
    """Its default is an object of its own, so that the same value, when chosen, can be told from it."""

    def assign(self, node: Any, value: object) -> None:
        if (getattr(node, self.kept_as) is self.default) != (value is self.default):
            setattr(node, self.kept_as, value)
            getattr(node, self.on_change)()
        super().assign(node, value)


class _Added(Observed):
    """A script may have had this name first. A value that the property cannot take stays the script's own."""

    yields_to_scripts = True

    def __set_name__(self, owner: Any, name: str) -> None:
        super().__set_name__(owner, name)
        self._given_as = f"__given_{name}__"
        property.__init__(self, self._get, self.change)

    def _get(self, node: object) -> object:
        if not hasattr(node, self._given_as):
            self.assign(node, own_copy(self.default))
        return getattr(node, self._given_as)

    def change(self, node: Any, value: object) -> None:
        try:
            if type(self.default) is bool and not isinstance(value, bool):
                raise TypeError(f"{self.name} takes True or False, not {value!r}")
            fitted = self.default if value is None else self.fit(value)
        except (TypeError, ValueError) as error:
            if node.__traits__.is_node_type:
                warn(f"{node.get_path()}: {error}; it has no effect")
            fitted = self.default
        else:
            self._find_asset(node, fitted)
            fitted = value if type(value) is dict and fitted == value else fitted  # So that changes to it count.
        self.assign(node, fitted)
        setattr(node, self._given_as, value)

    def assign(self, node: Any, value: object) -> None:
        setattr(node, self._given_as, value)
        super().assign(node, value)


class _Rules:
    """The looser checks that a script's own observed property gets."""

    def __init__(self, name: str, declared: Any, default: object) -> None:
        self._name = name
        self._kind = kind = unwrap(declared)
        self._optional = type(None) in get_args(declared) or default is None
        self._choices = get_args(declared) if get_origin(declared) is Literal else ()
        self._checks = [note.check for note in getattr(declared, "__metadata__", ()) if isinstance(note, Checked)]
        is_record = kind in (Vector2, Color) or dataclasses.is_dataclass(kind)
        self._required: Any = Real if kind in (int, float) else kind if is_record else object

    def __call__(self, value: Any) -> Any:
        if self._kind == tuple[Vector2, ...]:  # A copy, or a list that is changed and given again would look the same.
            value = tuple(Vector2(float(x), float(y)) for x, y in value)
        elif isinstance(value, SHORTHANDS):
            value = coerce(value, self._kind)
        if not isinstance(value, self._required) and not (value is None and self._optional):
            noun = "number" if self._required is Real else self._required.__name__
            raise TypeError(f"{self._name} takes a {noun}, not {value!r}")
        if self._choices and value not in self._choices:
            raise ValueError(f"{self._name} is one of {', '.join(map(repr, self._choices))}, not {value!r}")
        for check in self._checks:
            check(value)
        return value


def checked(default: T) -> T:
    """Declare a property of a node type that refuses bad values, and has nothing to do when it changes."""
    return cast(T, Observed(default, ""))


class _Unset:
    """Stands for an attribute that a script declares without a value."""

    def __get__(self, node: object, owner: type) -> NoReturn:
        raise AttributeError(f"this {owner.__name__} has not been given that attribute yet")


def observed(default: T, on_change: str) -> T:
    """Declare a property that calls the node's method `on_change` whenever it takes a new value."""
    return cast(T, Observed(default, on_change))


def themed(default: T, on_change: str) -> T:
    """Like `observed`, for a property that a theme decides until it is set."""
    return cast(T, _Themed(default, on_change))


def chosen_or(node: object, name: str, otherwise: T) -> T:
    """A `themed` property's value, if it has been set."""
    value, declared = getattr(node, name), getattr(type(node), name)
    return otherwise if isinstance(declared, _Themed) and value is declared.default else cast(T, value)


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
    return {name for name in names if not isinstance(getattr(cls, name, None), Observed)}


@dataclass
class Traits:
    """What the engine works out once for each node class."""

    copied: dict[str, Any]
    """Mutable defaults, of which each node gets a copy."""
    assigned: dict[str, Any]
    """New defaults for inherited properties, which go through their setters."""
    observed: dict[str, Observed] = field(default_factory=dict)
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
    always_had = getattr(cls, "__born_with__", ())  # Added to a base before this type was, so no script had them first.
    for name, value in list(vars(cls).items()):
        if name.startswith("__") or hasattr(value, "__get__") or "ClassVar" in str(annotations.get(name)):
            continue
        if type(value) in (tuple, list, str) and name in annotations:
            setattr(cls, name, value := coerce(value, evaluate(annotations[name], cls)))
        inherited = [vars(base).get(name) for base in cls.__mro__[1:]]
        nearest = next((each for each in inherited if isinstance(each, property)), None)
        if isinstance(nearest, Observed) and not nearest.on_change and not nearest.yields_to_scripts:
            setattr(cls, name, _Redefaulted(nearest, cls, value))
        elif any(isinstance(each, property) and (name in always_had or type(each) is not _Added) for each in inherited):
            own.assigned[name] = value
            delattr(cls, name)
        elif is_mutable(value) and (name in annotations or name in own.copied):
            own.copied[name] = value
        else:
            own.copied.pop(name, None)
    members = {name: member for base in reversed(cls.__mro__) for name, member in vars(base).items()}
    own.observed = {name: member for name, member in members.items() if isinstance(member, Observed)}
    for member in own.observed.values():
        if not (member.on_change or member.yields_to_scripts) and is_mutable(member.default):
            own.copied[member.kept_as] = member.default
    return own
