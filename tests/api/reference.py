"""Writes the reference pages in docs/ from the code: `uv run tests/api/reference.py`."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from api.public import public_api

DOCS = Path(__file__).parents[2] / "docs"

_NOTICE = "<!-- Written from the code by `uv run tests/api/reference.py`. -->"
_NODES = """# Node reference

A scene's `type` names one of these, except CollisionObject2D and PhysicsBody2D. Each also has the members of the
type that it extends. Scenes can set properties, but not attributes. [Node types](nodes.md), [Physics](physics.md)
and [Sound](sound.md) have examples."""
_REST = """# API reference

All that `showdown` exports besides the [node types](node-reference.md), and `Game` and `SceneLoader` from
`showdown.testing`. A `Pair` is a `Vector2` or any two numbers, and a `ColorLike` is a `Color`, its text, or three
or four numbers. Call a class's functions on the class, as in `Vector2.from_angle(1)`."""


def _code(text):
    return f"`{text}`" if text else ""


def _table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(
        "| " + " | ".join(" ".join(cell.split()).replace("|", "\\|") for cell in line) + " |" for line in lines
    )


def _members(members):
    for kind in ("property", "field", "attribute", "signal", "method", "function"):
        if not (listed := [member for member in members if member.kind == kind]):
            continue
        if kind in ("property", "field"):
            rows = [[_code(m.name), m.type, _code(m.default), m.about] for m in listed]
            yield _table([kind.title(), "Type", "Default", "Meaning"], rows)
        else:
            rows = [[_code(m.name + m.signature + (m.type and f": {m.type}")), m.about] for m in listed]
            yield _table([kind.title(), "Meaning"], rows)


def _link(name):
    return f"[{name}](#{name.lower()})"


def _page(opening, classes):
    blocks = [_NOTICE, opening, " · ".join(_link(cls.name) for cls in classes)]
    for cls in classes:
        blocks += [f"## {cls.name}", (cls.base and f"Extends {_link(cls.base)}. ") + cls.about, *_members(cls.members)]
    return "\n\n".join(blocks) + "\n"


def pages():
    """Each page's file, and what it should hold."""
    classes, others = public_api()
    rest = "\n## Functions and property types\n\n" + "\n\n".join(_members(others)) + "\n"
    return {
        DOCS / "node-reference.md": _page(_NODES, [cls for cls in classes if cls.is_node]),
        DOCS / "api-reference.md": _page(_REST, [cls for cls in classes if not cls.is_node]) + rest,
    }


if __name__ == "__main__":
    for file, text in pages().items():
        file.write_text(text, encoding="utf-8")
