"""What to do instead, for the exceptions that habits from Godot and pygame lead to."""

from __future__ import annotations

_GODOT_MEMBERS = {
    "emit_signal": "write `self.hit.emit()`",
    "connect": "write `node.hit.connect(handler)`",
    "get_viewport": "its members are on `get_tree()`",
    "get_viewport_rect": "use `get_tree().size`",
    "reflect": "use `bounce`",
}
_BY_MESSAGE = {
    "can't multiply sequence by non-int of type 'float'": "if that is a pair of numbers, make it a Vector2",
    "Input.": "`Input` is not global: use `self.get_tree().input`",
}


def advice_for(error: BaseException) -> str:
    """A suffix for the exception's message, or nothing."""
    if isinstance(error, AttributeError) and error.name in _GODOT_MEMBERS:
        is_engines = any(base.__module__.startswith("showdown.") for base in type(error.obj).__mro__)
        return f"; {_GODOT_MEMBERS[error.name]}" if is_engines else ""
    if isinstance(error, TypeError) and ("missing" in (message := str(error)) or "sequence" in message):
        return "".join(f"; {advice}" for start, advice in _BY_MESSAGE.items() if message.startswith(start))
    return ""
