import pytest

from showdown import Vector2
from showdown.errors import ShowdownError
from showdown.tools.editing.drafts import merged
from showdown.tools.editing.scene_text import SceneText

A, AT = ("A",), Vector2(15, 13)
HEAD = "type: Node2D   # Zoë's\nchildren:\n"


def moved(text):
    text.set_property(A, "position", AT)


def setting(name, value, steps=A):
    return lambda text: text.set_property(steps, name, value)


CASES = {
    "spacing and quotes": (
        moved,
        "- {name: A, text: É😀, position: [ 10.0,'20' ]} # é",
        "- {name: A, text: É😀, position: [ 15,'13' ]} # é",
    ),
    "an unchanged number": (moved, "- {name: A, position: [15.00, 2]}", "- {name: A, position: [15.00, 13]}"),
    "x and y": (moved, "- {name: A, x: 10, y: 20}", "- {name: A, x: 15, y: 13}"),
    "x alone": (moved, "- {name: A, x: 10}", "- {name: A, x: 15, position: [15, 13]}"),
    "a vector as a mapping": (moved, "- {name: A, position: {y: 2, x: 1}}", "- {name: A, position: {y: 13, x: 15}}"),
    "a vector in lines": (
        moved,
        "- name: A\n  position:\n  - 10  # x\n  - 20",
        "- name: A\n  position:\n  - 15  # x\n  - 13",
    ),
    "a new key": (
        moved,
        "- name: A  # a\n  # Its parts.\n  children: []\n",
        "- name: A  # a\n  position: [15, 13]\n  # Its parts.\n  children: []\n",
    ),
    "an alias": (
        moved,
        "- {name: M, position: &p [1, 2]}\n- {name: A, position: *p}",
        "- {name: M, position: &p [1, 2]}\n- {name: A, position: [15, 13]}",
    ),
    "an anchor": (moved, "- {name: A, position: &p [1, 2]}", "- {name: A, position: &p [15, 13]}"),
    "a merge": (
        moved,
        "- &m {name: M, position: [1, 2]}\n- {<<: *m, name: A}",
        "- &m {name: M, position: [1, 2]}\n- {<<: *m, name: A, position: [15, 13]}",
    ),
    "radians": (setting("rotation_degrees", 180.0), "- {name: A, rotation: 1}", "- {name: A, rotation: 3.141592654}"),
    "single quotes": (setting("text", "it's"), "- {name: A, text: 'a'}", "- {name: A, text: 'it''s'}"),
    "text that needs quotes": (
        setting("text", "a: #b"),
        "- name: A\n  text: a  # c",
        '- name: A\n  text: "a: #b"  # c',
    ),
    "a comma in brackets": (setting("text", "a, b"), "- {name: A, text: a}", '- {name: A, text: "a, b"}'),
    "an empty value": (setting("text", "a"), "- name: A\n  text:  # c\n", "- name: A\n  text: a  # c\n"),
    "a grid": (
        setting("grid", "..\n#.\n##\n"),
        "- name: A\n  grid: |  # c\n       ..\n       ..\n\n  x: 1",
        "- name: A\n  grid: |  # c\n       ..\n       #.\n       ##\n\n  x: 1",
    ),
    "one line to several": (
        setting("text", "a\nb"),
        "- name: A\n  text: a # c\n",
        "- name: A\n  text: |- # c\n    a\n    b\n",
    ),
    "several lines to one": (
        setting("text", "a"),
        "- name: A\n  text: >- # c\n    b\n    b\n",
        "- name: A\n  text: a # c\n",
    ),
    "another shape": (
        setting("shape", {"rectangle": [1, 2]}),
        "- {name: A, shape: {circle: 3}}",
        "- {name: A, shape: {rectangle: [1, 2]}}",
    ),
    "a point among others": (
        setting("points", [[0, 0], [5, 5], [9.0, 9]]),
        "- name: A\n  points:\n  - [0, 0]  # a\n  - [9.0, 9]  # b",
        "- name: A\n  points:\n  - [0, 0]  # a\n  - [5, 5]\n  - [9.0, 9]  # b",
    ),
    "a first override": (
        setting("x", 1, ("A", "B", "C")),
        "- name: A\n  scene: a\n- name: Z",
        "- name: A\n  scene: a\n  overrides:\n    B/C: {x: 1}\n- name: Z",
    ),
    "a further override": (
        setting("x", 1, ("A", "B")),
        "- {name: A, overrides: {B/C: {y: 2}}}",
        "- {name: A, overrides: {B/C: {y: 2}, B: {x: 1}}}",
    ),
    "a child that an override adds": (
        setting("x", 1, ("A", "B", "C")),
        "- {name: A, overrides: {B: {children: [{name: C}]}}}",
        "- {name: A, overrides: {B: {children: [{name: C, x: 1}]}}}",
    ),
    "the last of an override": (
        lambda text: text.reset_property(("A", "B"), "position"),
        "- name: A\n  overrides:\n    B: {x: 1}\n  y: 2",
        "- name: A\n  y: 2",
    ),
    "a first child": (
        lambda text: text.add(A, {"name": "B", "type": "Node"}),
        "  - name: A # a\n\n  # Next.\n  - name: Z",
        "  - name: A # a\n    children:\n      - name: B\n        type: Node\n\n  # Next.\n  - name: Z",
    ),
    "a copy": (
        lambda text: text.duplicate(A, "A2"),
        "- name: A # a\n  # b\n  x: 1 # c\n- name: Z",
        "- name: A # a\n  # b\n  x: 1 # c\n- name: A2 # a\n  # b\n  x: 1 # c\n- name: Z",
    ),
    "a copy of an anchor": (
        lambda text: text.duplicate(A, "A2"),
        "- &a {name: A, x: &p 1, y: *p}",
        "- &a {name: A, x: &p 1, y: *p}\n- {name: A2, x: 1, y: *p}",
    ),
    "a move": (
        lambda text: text.move(A, 1),
        "# Of A.\n- name: A\n  x: 1 # a\n\n- {name: Z} # z",
        "- {name: Z} # z\n\n# Of A.\n- name: A\n  x: 1 # a",
    ),
    "a deletion": (lambda text: text.remove(A), "- name: A\n  x: 1 # a\n# z\n- name: Z\n", "# z\n- name: Z\n"),
    "a part's deletion": (
        lambda text: text.remove(("A", "B")),
        "- {name: A}",
        "- {name: A, overrides: {B: {remove: true}}}",
    ),
    "a new name": (
        lambda text: text.rename(A, "B"),
        "- {name: A}\n- {name: J, node_a: ../A, text: A, connect: {'../A:ready': ['../A/A:hide', 'A:hide']}}\n"
        "- {name: P, animations: {a: {tracks: {'A:x': []}}}}",
        "- {name: B}\n- {name: J, node_a: ../B, text: A, connect: {'../B:ready': ['../B/A:hide', 'A:hide']}}\n"
        "- {name: P, animations: {a: {tracks: {'B:x': []}}}}",
    ),
}


@pytest.mark.parametrize(("bom", "newline"), [("", "\n"), ("\ufeff", "\r\n")])
@pytest.mark.parametrize("case", CASES)
def test_an_edit_changes_no_other_byte(case, bom, newline):
    edit, *texts = CASES[case]
    before, after = (f"{bom}{HEAD}{each}".replace("\n", newline) for each in texts)
    edit(text := SceneText(before.encode()))
    assert text.content.decode() == after


@pytest.mark.parametrize(
    "edit", [lambda t, s: t.rename(s, "C"), lambda t, s: t.move(s, 1), lambda t, s: t.duplicate(s, "C")]
)
def test_what_an_override_cannot_do_is_refused(edit):
    with pytest.raises(ShowdownError, match="B comes from another file"):
        edit(SceneText(f"{HEAD}- {{name: A, scene: a}}".encode()), ("A", "B"))


def test_edits_to_different_lines_merge_and_on_one_line_theirs_wins():
    assert merged(b"a\nb\nc\n", b"A\nb\nc\n", b"a\nB\nc\nd\n") == (b"A\nB\nc\nd\n", False)
    assert merged(b"a\nb\n", b"A\nB\n", b"a\nC\n") == (b"A\nC\n", True)
    assert merged(b"a\n", b"a\nb\n", b"a\nc\n") == (b"a\nc\n", True)
