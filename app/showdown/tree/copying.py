"""Copies of nodes."""

from __future__ import annotations

import copy
from typing import Any

from showdown.tree.membership import Member
from showdown.tree.properties import is_mutable, properties_of

_ABSENT = object()


def duplicate(top: Member) -> Any:
    twins: dict[Member, Any] = {}
    _pair_up(top, type(top)(), twins)
    for node, twin in twins.items():
        _copy_properties(node, twin, twins)
        node.__copy_to__(twin)
        twin.owner = twins.get(node.owner)
    for node in twins:
        if (provenance := node.__state__.provenance) is not None:
            provenance.copy_for(node, twins)
    return twins[top]


def _pair_up(node: Member, twin: Any, twins: dict[Member, Any]) -> None:
    twins[node], twin.name = twin, node.__state__.name
    for group in node.__state__.groups:
        twin.add_to_group(group)
    for child in node.__state__.in_order():
        if not (child.__state__.queued_for_deletion or node.__makes__(child)):
            made = twin.__state__.children.get(child.__state__.name)  # By its script's __init__.
            _pair_up(child, made if type(made) is type(child) else twin.add_child(type(child)()), twins)


def _copy_properties(node: Member, twin: Member, twins: dict[Member, Any]) -> None:
    for name in properties_of(type(node)):
        if (member := node.__traits__.observed.get(name)) is not None:
            if (value := getattr(node, member.kept_as)) is not getattr(twin, member.kept_as):
                member.assign(twin, _copied(value, twins))
            continue
        value = getattr(node, name, _ABSENT)
        if value is not _ABSENT and (is_mutable(value) or value != getattr(twin, name, _ABSENT)):
            setattr(twin, name, _copied(value, twins))


def _copied(value: Any, twins: dict[Member, Any]) -> Any:
    """Containers and arrays are copied, and other objects shared. A node of the branch becomes its twin."""
    if isinstance(value, Member):
        return twins.get(value, value)
    if hasattr(type(value), "__twin__"):
        return value.__twin__(twins)
    if type(value) in (list, tuple, set):
        return type(value)(_copied(each, twins) for each in value)
    if type(value) is dict:
        return {_copied(key, twins): _copied(each, twins) for key, each in value.items()}
    return copy.copy(value) if hasattr(value, "__setitem__") and not isinstance(value, dict) else value
