"""Changes values in a YAML document, and leaves every other byte as it is."""

from __future__ import annotations

import codecs
import re
from collections.abc import Collection
from typing import Any

from showdown.tools.editing.spans import Span, find_spans
from showdown.tools.editing.spelling import as_item, fits_a_literal, in_lines, in_one_line

Route = tuple[str | int, ...]  # Keys and indices, from the top.

_REST_OF_LINE = re.compile(r"[^\r\n]*")
_BREAK = re.compile(r"\r\n|\r|\n")
_ANCHOR = re.compile(r"&[^\s,\[\]{}]+ *")
_COMMA = re.compile(r"(?:\s|#.*)*,[ \t]*")


class YamlText:
    """New keys go before any of the `last_keys`."""

    def __init__(self, content: bytes, last_keys: Collection[str] = ()) -> None:
        self._bom = codecs.BOM_UTF8 if content.startswith(codecs.BOM_UTF8) else b""
        self._text = content.decode("utf-8-sig")
        self._newline = found[0] if (found := _BREAK.search(self._text)) else "\n"
        self._last_keys = last_keys
        self._root: Span | None = None

    @property
    def content(self) -> bytes:
        return self._bom + self._text.encode()

    def find(self, route: Route) -> Span | None:
        span: Span | None
        span = self._root = self._root or find_spans(self._text)
        for step in route:
            span = span and span.child(step)
        return span

    def set(self, route: Route, value: Any) -> None:
        """Only the parts that differ are written. What is missing on the way is made."""
        if (span := self.find(route)) is None:
            return self._add(route, value)
        if span.kind == "map" and hasattr(value, "_fields"):
            value = dict(zip(value._fields, value, strict=True))
        if span.holds(value):
            return None
        if span.kind == "map" and isinstance(value, dict) and value and "<<" not in span.entries():
            for key, item in value.items():
                self.set((*route, key), item)
            for key in span.entries().keys() - value.keys():
                self.delete((*route, key))
        elif span.kind == "list" and isinstance(value, list | tuple) and value and span.parts:
            self._set_items(route, span, list(value))
        else:
            self._replace(route, span, value)
        return None

    def rename_key(self, route: Route, name: str) -> None:
        key = self._need(route[:-1]).entries()[str(route[-1])][0]
        self._splice(key.start, key.end, in_one_line(name, key.style, key.in_flow))

    def delete(self, route: Route) -> None:
        """Comments on lines of their own stay."""
        owner = self._need(route[:-1])
        index = route[-1] if isinstance(route[-1], int) else list(owner.entries()).index(route[-1])
        members = self._members(owner)
        start, end = members[index]
        if len(members) == 1:
            self._replace(route[:-1], owner, [] if owner.kind == "list" else {})
        elif owner.style:
            self._delete_from_brackets(members, index)
        elif self._is_first_on_its_line(start):
            line_break = _BREAK.match(self._text, stop := self._line_end(end))
            start = self._line_start(start) - len(self._newline) * (not line_break)
            self._splice(start, line_break.end() if line_break else stop, "")
        else:  # It shares its line with a dash.
            self._splice(start, members[1][0], "")

    def insert(self, route: Route, value: Any) -> None:
        """An item of a list, which is made if need be."""
        if (owner := self.find(route[:-1])) is None or not owner.meant.parts:
            return self.set(route[:-1], [value])
        owner = owner.meant
        column = self._column(self._members(owner)[0][0])
        return self._put(owner, int(route[-1]), in_one_line(value, "", True) if owner.style else as_item(value, column))

    def repeat(self, route: Route) -> None:
        """Copy an item, as it is written, to the next place in its list."""
        owner, index = self._need(route[:-1]), int(route[-1])
        start, end = self._members(owner)[index]
        written = self._text[start : end if owner.style else self._line_end(end)]
        for at in reversed(owner.parts[index].anchors()):  # Or later aliases would lead to the copy.
            written = written[: at - start] + _ANCHOR.sub("", written[at - start :], count=1)
        self._put(owner, index + 1, _BREAK.sub("\n", written))

    def swap_with_next(self, route: Route) -> None:
        """In a block, each item takes with it the comments that are right above it."""
        owner, index = self._need(route[:-1]), int(route[-1])
        pair = self._members(owner)[index : index + 2]
        if not owner.style:
            pair = [(self._with_comments_above(start), self._line_end(end)) for start, end in pair]
        (a, b), (c, d) = pair
        self._text, self._root = "".join(self._text[x:y] for x, y in ((0, a), (c, d), (b, c), (a, b), (d, None))), None

    def _need(self, route: Route) -> Span:
        span = self.find(route)
        assert span is not None
        return span.meant

    def _set_items(self, route: Route, span: Span, items: list[Any]) -> None:
        old, last = list(span.parts), len(span.parts)
        while len(old) != len(items) and old and items and old[-1].holds(items[-1]):
            old.pop(), items.pop()
            last -= 1
        for index, item in enumerate(items[:last]):
            if not old[index].holds(item):
                self.set((*route, index), item)
        for index in reversed(range(len(items), last)):
            self.delete((*route, index))
        for index in range(last, len(items)):
            self.insert((*route, index), items[index])

    def _add(self, route: Route, value: Any) -> None:
        owner, key = self.find(route[:-1]), str(route[-1])
        if owner is None or owner.meant.kind != "map" or not owner.meant.parts:
            return (
                self.set(route[:-1], {key: value}) if owner is None else self._replace(route[:-1], owner, {key: value})
            )
        keys = list((owner := owner.meant).entries())
        index = len(keys)
        while index and keys[index - 1] in self._last_keys and key not in self._last_keys:
            index -= 1
        written = (
            " " + in_one_line(value, "", True) if owner.style else in_lines(value, self._column(owner.parts[0].start))
        )
        return self._put(owner, index, f"{in_one_line(key, '', bool(owner.style))}:{written}")

    def _replace(self, route: Route, span: Span, value: Any) -> None:
        owner = self._need(route[:-1]) if route else span
        key = owner.entries()[route[-1]][0] if route and isinstance(route[-1], str) else None
        if span.style == "|" and isinstance(value, str) and fits_a_literal(value) and span.text.strip():
            header_end = self._line_end(span.start)
            if value.endswith("\n") == span.text.endswith("\n"):
                line = next(line for line in self._text[header_end : span.end].splitlines() if line.strip())
                margin = line[: len(line) - len(span.text.lstrip("\n").splitlines()[0])]
                rows = (f"\n{margin}{each}" if each else "\n" for each in value.splitlines())
                return self._splice(header_end, span.end, "".join(rows))
        written = in_one_line(value, span.style if span.style in ("'", '"') else "", span.in_flow)
        if key is None or span.in_flow:
            return self._splice(span.start, span.end, " " * (span.start == span.end) + written)
        if "\n" in (lines := in_lines(value, self._column(key.start))):
            written = lines
        # The value goes on its key's line, before any comment there.
        key_line_end = self._line_end(key.end)
        start, end = min(span.start, key_line_end), min(span.end, key_line_end)
        if span.start >= key_line_end or span.start == span.end:
            start = end = key.end + len(re.split(r"\s+#", self._text[key.end : key_line_end])[0].rstrip())
        elif span.style in ("|", ">"):
            end = start + len(self._text[start:key_line_end].split()[0])
        head, line_break, body = written.lstrip(" ").partition("\n")
        before, comment = self._text[key.end : start], self._text[end:key_line_end]
        first_line = (before if start < end else before.rstrip() + " ") + head if head else before.rstrip()
        tail_end = span.end if not body and span.end <= key_line_end else self._line_end(span.end)
        return self._splice(key.end, max(tail_end, key_line_end), first_line + comment + line_break + body)

    def _put(self, owner: Span, index: int, written: str) -> None:
        members = self._members(owner)
        start, end = members[min(max(index, 1), len(members)) - 1]
        margin = "\n" + " " * self._column(start)
        if owner.style:
            is_stacked = owner.kind == "list" and self._is_first_on_its_line(start)
            comma = "," + (margin if is_stacked else " ")
            self._splice(*((end, end, comma + written) if index else (start, start, written + comma)))
        elif index:
            self._splice(self._line_end(end), self._line_end(end), margin + written)
        else:
            self._splice(start, start, written + margin)

    def _delete_from_brackets(self, members: list[tuple[int, int]], index: int) -> None:
        start, end = members[index]
        if index + 1 < len(members):
            between = self._text[end : members[index + 1][0]]
            self._splice(start, members[index + 1][0], between.lstrip(", \t").replace("\r", "") * ("#" in between))
        else:
            between = self._text[members[index - 1][1] : start]
            trailing = _COMMA.match(self._text, end) if "#" in between else None
            self._splice(start if "#" in between else members[index - 1][1], trailing.end() if trailing else end, "")

    def _members(self, owner: Span) -> list[tuple[int, int]]:
        """Where each entry or item starts and ends, with its dash, anchor and tag."""
        if owner.kind == "map":
            return [(key.start, max(key.end, value.end)) for key, value in owner.entries().values()]
        found, at = [], owner.start + bool(owner.style)
        gap = re.compile(r"(?:[\s,]|#.*)*")
        for item in owner.parts:
            skipped = gap.match(self._text, at)
            found.append((skipped.end() if skipped else at, at := item.end))
        return found

    def _splice(self, start: int, end: int, written: str) -> None:
        self._text, self._root = self._text[:start] + written.replace("\n", self._newline) + self._text[end:], None

    def _line_start(self, at: int) -> int:
        return max(self._text.rfind("\n", 0, at), self._text.rfind("\r", 0, at)) + 1

    def _line_end(self, at: int) -> int:
        rest = _REST_OF_LINE.match(self._text, at)
        return rest.end() if rest else at

    def _column(self, at: int) -> int:
        return at - self._line_start(at)

    def _is_first_on_its_line(self, at: int) -> bool:
        return not self._text[self._line_start(at) : at].strip()

    def _with_comments_above(self, at: int) -> int:
        """Only those in line with it, since deeper ones belong to the item before."""
        margin, start = " " * self._column(at) + "#", self._line_start(at)
        while start and self._text.startswith(margin, above := self._line_start(max(0, start - len(self._newline)))):
            start = above
        return start
