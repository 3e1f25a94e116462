"""YAML as written: text, lists and mappings that remember their place. No value is guessed at here."""

from __future__ import annotations

import io
import re
from pathlib import Path
from typing import Any

import yaml
from yaml.cyaml import CParser  # type: ignore[attr-defined]

from showdown.errors import Location, Problem, ProjectError, display_path

MAX_FILE_BYTES = 16 * 2**20
MAX_DEPTH = 200
MAX_NODES = 500_000

# Each level of nodes is a mapping inside a `children` list; the rest is room for the deepest node's values.
_MAX_YAML_DEPTH = 2 * MAX_DEPTH + 16
# As many values as the largest file could spell out.
_MAX_EXPANDED_VALUES = MAX_FILE_BYTES // 2

TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep"
TOO_MANY = f"more than {MAX_NODES:,} nodes once aliases and instances are expanded"
QUOTE_BRACKETS = 'text that starts with [ or { needs quotes, as in "[c3 e3] g3"'

_HARMLESS_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")}


class Document:
    """One file's bytes, and the problems found in it so far."""

    def __init__(self, name: str, content: bytes, file: Path | None = None) -> None:
        self.file = file
        self.name = name
        self.content = content
        self.problems: list[Problem] = []
        self._lines: list[bytes] = []

    def line(self, index: int) -> str:
        """A line, for hints that depend on what the parser threw away."""
        self._lines = self._lines or self.content.splitlines()
        return self._lines[index].decode("utf-8-sig", "replace") if index < len(self._lines) else ""


class Source:
    """`weight` is the number of values here and below with aliases expanded; `height`, their depth."""

    __slots__ = ("document", "height", "mark", "weight")

    def __init__(self, document: Document, mark: Any) -> None:
        self.document = document
        self.mark = mark
        self.weight = 1
        self.height = 0

    @property
    def location(self) -> Location:
        return Location(self.document.name, self.mark.line + 1, self.mark.column + 1)

    def problem(self, message: str) -> Problem:
        return Problem(self.location, message)

    def is_null(self) -> bool:
        return False


class Scalar(Source):
    __slots__ = ("plain", "text")

    text: str
    plain: bool

    def is_null(self) -> bool:
        return self.plain and self.text in ("", "~", "null", "Null", "NULL")

    def location_of(self, offset: int) -> Location:
        """Where a character of the text is in the file, however the text was quoted, folded or indented."""
        line, column = self.mark.line, self.mark.column
        if not self.plain:
            is_block = self.document.line(line)[column : column + 1] in ("|", ">")
            line, column = (line + 1, 0) if is_block else (line, column + 1)
        passed = len("".join(self.text[:offset].split()))
        at_end = not self.text[offset:].strip()
        for row in range(line, self.document.content.count(b"\n") + 1):
            for visible in re.finditer(r"\S", self.document.line(row)[column:]):
                if passed == at_end:
                    return Location(self.document.name, row + 1, column + visible.start() + 1 + at_end)
                passed -= 1
            column = 0
        return self.location

    def swallowed_text(self) -> str:
        """What YAML took for a comment, in an empty value such as `color: #FFD700`."""
        if self.text or not self.plain:
            return ""
        match = re.match(r"\s*(#[^\s#]\S*)", self.document.line(self.mark.line)[self.mark.column :])
        return match[1] if match else ""


class Sequence(Source):
    __slots__ = ("items",)

    items: list[Source]


class Mapping(Source):
    __slots__ = ("entries",)

    entries: dict[str, tuple[Scalar, Source]]

    def get(self, key: str) -> Source | None:
        return self.entries[key][1] if key in self.entries else None


def parse_file(file: Path, content: bytes) -> Source:
    """Faults that stop the parse are raised; the rest go in `document.problems`."""
    name = display_path(file)
    if len(content) > MAX_FILE_BYTES:
        raise ProjectError(Problem(Location(name), f"the file is larger than {MAX_FILE_BYTES >> 20} MB"))
    return parse(Document(name, content, file))


def parse(document: Document) -> Source:
    """Parse a document that holds exactly one value."""
    try:
        return _Composer(document).compose()
    except yaml.MarkedYAMLError as error:
        problem = _explain_syntax(document, error)
    except yaml.reader.ReaderError as error:
        before = document.content[: error.position]
        where = Location(document.name, before.count(b"\n") + 1, len(before.rpartition(b"\n")[2]) + 1)
        problem = Problem(where, f"this is not UTF-8 text ({error.reason}); save the file as UTF-8")
    raise ProjectError(problem, *document.problems)


def _explain_syntax(document: Document, error: Any) -> Problem:
    mark, opened = error.problem_mark, error.context_mark or error.problem_mark
    message = " ".join(filter(None, [error.problem, error.context]))
    if "nesting depth" in message:
        message = TOO_DEEP
    if opened.line != mark.line:
        message += f" that starts on line {opened.line + 1}"
    line = document.line(mark.line)
    in_flow = "flow" in (error.context or "")
    # In a flow collection the comment eats the closing bracket, and the parser fails only further on.
    suspects = "".join(map(document.line, range(max(0, opened.line - 1), opened.line + 1))) if in_flow else ""
    if colour := re.search(r"[:,\[]\s*(#[0-9a-fA-F]{3,8})\b", suspects + line):
        message += f'; # starts a comment, so quote it: "{colour[1]}"'
    elif re.match(r" *\t", line):
        message += "; indent with spaces, not tabs"
    elif line.startswith("```"):
        message += "; remove the ``` lines, which belong to Markdown"
    elif "\N{NO-BREAK SPACE}" in document.line(max(0, mark.line - 1)) + line:
        message += "; this line or the one above has a no-break space where an ordinary one belongs"
    elif re.search(r":\s+[\[{]", line) and (not in_flow or re.search(r"[<*@!~%]", line)):
        message += f"; {QUOTE_BRACKETS}"
    elif "mapping values" in message and re.search(r":\s.*:(\s|$)", line):
        message += '; quote text that holds a colon and a space, as in "0 : 0"'
    return Problem(Location(document.name, mark.line + 1, mark.column + 1), message)


class _Composer:
    """Builds from the parser's events with a stack, so that neither depth nor aliases can run away."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._anchors: dict[str, Source] = {}
        self._expanded = 0

    def compose(self) -> Source:
        next_event: Any = CParser(io.BytesIO(self._document.content)).get_event
        roots: list[Source] = []
        siblings = roots
        open_nodes: list[tuple[Source, Any, list[Source]]] = []
        node: Source
        while (event := next_event()) is not None:
            kind = type(event)
            if kind is yaml.ScalarEvent:
                node = Scalar(self._document, event.start_mark)
                node.text, node.plain = event.value, not event.style
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                node = (Mapping if kind is yaml.MappingStartEvent else Sequence)(self._document, event.start_mark)
                open_nodes.append((node, event, siblings))
                siblings = []
                if len(open_nodes) > _MAX_YAML_DEPTH:
                    raise ProjectError(node.problem(TOO_DEEP))
                continue
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                members = siblings
                node, event, siblings = open_nodes.pop()
                self._fill(node, members)
            elif kind is yaml.AliasEvent:
                siblings.append(self._follow(event, len(open_nodes)))
                continue
            else:
                continue
            if event.anchor or event.tag:
                self._note_labels(node, event)
            siblings.append(node)
        roots = [root for root in roots if not (isinstance(root, Scalar) and root.plain and not root.text)]
        if not roots:
            raise ProjectError(Problem(Location(self._document.name), "the file is empty"))
        if len(roots) > 1:
            raise ProjectError(roots[1].problem("a second document starts here; a file holds only one"))
        return roots[0]

    def _note_labels(self, node: Source, event: Any) -> None:
        if event.anchor:
            self._anchors[event.anchor] = node
        if event.tag and event.tag not in _HARMLESS_TAGS:
            message = f"the tag '{event.tag}' is not allowed; quote text that starts with !"
            self._document.problems.append(node.problem(message))
        elif isinstance(node, Scalar) and event.tag == "tag:yaml.org,2002:str":
            node.plain = False

    def _follow(self, event: Any, depth: int) -> Source:
        here = Source(self._document, event.start_mark)
        if (node := self._anchors.get(event.anchor)) is None:
            raise ProjectError(here.problem(f"no finished anchor &{event.anchor} comes before this alias"))
        self._expanded += node.weight
        if self._expanded > _MAX_EXPANDED_VALUES:
            raise ProjectError(here.problem(f"aliases expand too far: the limit is {MAX_NODES:,} nodes"))
        if depth + node.height > _MAX_YAML_DEPTH:
            raise ProjectError(here.problem(TOO_DEEP))
        return node

    def _fill(self, node: Source, members: list[Source]) -> None:
        if members:
            node.weight += sum([member.weight for member in members])
            node.height = 1 + max([member.height for member in members])
        if isinstance(node, Sequence):
            node.items = members
        elif isinstance(node, Mapping):
            node.entries = self._pair_up(members)

    def _pair_up(self, members: list[Source]) -> dict[str, tuple[Scalar, Source]]:
        entries: dict[str, tuple[Scalar, Source]] = {}
        report = self._document.problems.append
        for key, value in zip(members[::2], members[1::2], strict=True):
            if not isinstance(key, Scalar):
                report(key.problem(f"a key must be plain text; {QUOTE_BRACKETS}"))
            elif key.text in entries:
                first = entries[key.text][0].location.line
                report(key.problem(f"duplicate key '{key.text}', first given on line {first}"))
            else:
                entries[key.text] = key, value
        if "<<" in entries:
            merged = entries.pop("<<")[1]
            for defaults in merged.items if isinstance(merged, Sequence) else [merged]:
                if isinstance(defaults, Mapping):
                    entries = {k: entry for k, entry in defaults.entries.items() if k not in entries} | entries
                else:
                    report(defaults.problem("<< merges a mapping, or a list of mappings"))
        return entries
