"""Where each value of a YAML document starts and ends in its text."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml
from yaml.cyaml import CParser  # type: ignore[attr-defined]

_LINE = re.compile("[^\r\n\x85\u2028\u2029]*(?:\r\n|[\r\n\x85\u2028\u2029]|$)")
_LABELS = re.compile(r"(?:[&!][^\s,\[\]{}]*(?:\s+#.*)*\s*)*")
_SPELLINGS = {True: ("true", "yes", "on"), False: ("false", "no", "off"), None: ("", "~", "null")}


@dataclass(eq=False, slots=True)
class Span:
    """It starts after any anchor or tag. `style` is a quote, `|`, `>`, or for a collection in brackets, `flow`."""

    kind: Literal["scalar", "list", "map", "alias"]
    start: int
    end: int
    in_flow: bool
    style: str = ""
    text: str = ""
    anchor_at: int | None = None
    parts: list[Span] = field(default_factory=list)  # Items; keys and values in turn; or what an alias stands for.

    @property
    def meant(self) -> Span:
        return self.parts[0] if self.kind == "alias" else self

    def anchors(self) -> list[int]:
        """Where each is, here and below, in order."""
        below = [at for part in self.parts for at in part.anchors()] if self.kind != "alias" else []
        return below if self.anchor_at is None else [self.anchor_at, *below]

    def entries(self) -> dict[str, tuple[Span, Span]]:
        pairs = zip(self.parts[::2], self.parts[1::2], strict=True) if self.kind == "map" else ()
        return {key.meant.text: (key, value) for key, value in pairs}

    def child(self, step: str | int) -> Span | None:
        own = self.meant
        if isinstance(step, int):
            return own.parts[step] if own.kind == "list" and step < len(own.parts) else None
        return entry[1] if (entry := own.entries().get(step)) else None

    def holds(self, value: Any) -> bool:
        own = self.meant
        if isinstance(value, dict):
            entries = own.entries()
            is_alike = own.kind == "map" and entries.keys() == value.keys()
            return is_alike and all(entries[key][1].holds(item) for key, item in value.items())
        if isinstance(value, list | tuple):
            return own.kind == "list" and len(own.parts) == len(value) and all(map(Span.holds, own.parts, value))
        if own.kind != "scalar" or isinstance(value, str):
            return (
                own.kind == "scalar" and own.text == value and bool(own.style or value.lower() not in _SPELLINGS[None])
            )
        if value is None or isinstance(value, bool):
            return own.text.lower() in _SPELLINGS[value] and not (value is None and own.style)
        try:
            return bool(float(own.text) == value)
        except ValueError:
            return False


def find_spans(text: str) -> Span:
    """Of a document that is known to parse."""
    line_starts = [line.start() for line in _LINE.finditer(text)] + [len(text)]
    opened, anchors = [top := Span("list", 0, 0, False)], dict[str, Span]()

    def offset(mark: Any) -> int:
        return int(line_starts[mark.line] + mark.column)

    for event in iter(CParser(text).get_event, None):
        if isinstance(event, yaml.CollectionEndEvent):
            span = opened.pop()
            span.end = offset(event.end_mark) if span.style else span.parts[-1].end
        if not isinstance(event, yaml.NodeEvent):
            continue
        span = Span("alias", offset(event.start_mark), offset(event.end_mark), opened[-1].style == "flow")
        opened[-1].parts.append(span)
        if isinstance(event, yaml.AliasEvent):
            span.parts = [anchors[str(event.anchor)]]
            continue
        if event.anchor:
            anchors[event.anchor], span.anchor_at = span, text.index("&", span.start)
        if (event.anchor or getattr(event, "tag", None)) and (labels := _LABELS.match(text, span.start)):
            span.start = min(labels.end(), span.end)
        if isinstance(event, yaml.ScalarEvent):
            span.kind, span.text, span.style = "scalar", event.value, event.style or ""
            if span.style in ("|", ">"):
                written = text[span.start : span.end]
                span.end = span.start + len(written[:-1] if "+" in written[:3] else written.rstrip())
        elif isinstance(event, yaml.CollectionStartEvent):
            span.kind = "map" if isinstance(event, yaml.MappingStartEvent) else "list"
            span.style = "flow" if event.flow_style else ""
            opened.append(span)
    return next(root for root in top.parts if root.kind != "scalar")
