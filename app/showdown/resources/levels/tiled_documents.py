"""Reads each of Tiled's files, XML or JSON, into the shape of its JSON format.

pytiled-parser is not used: it opens files for itself, which hot reload cannot follow, unpacks without a limit, and
refuses many of Tiled's own example maps.
"""

from __future__ import annotations

import base64
import json
from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

import numpy as np

from showdown.errors import Location, Problem, ProjectError, display_path
from showdown.resources.levels.level import Reference
from showdown.resources.linked import Document, inflated, reading

JSON_SUFFIXES = (".tmj", ".tsj", ".tj", ".json")

_TEXTS = {"name", "type", "class", "source", "template", "color", "tintcolor", "backgroundcolor", "trans"}
_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}

Record = dict[str, Any]


class TiledDocument(Document):
    """A map, a tileset or a template."""

    def __init__(self, file: Path, content: bytes) -> None:
        super().__init__(file, content)
        with reading("Tiled file"):
            self.record: Record = (
                json.loads(content) if file.suffix.lower() in JSON_SUFFIXES else _record(_parse(file, content))
            )
        self.content = b""


def _parse(file: Path, content: bytes) -> Element:
    parser, builder = expat.ParserCreate(), TreeBuilder()

    def refuse_entities(*_: object) -> None:
        raise ValueError("it declares XML entities, which Tiled never does")

    parser.buffer_text = True
    parser.StartElementHandler = lambda tag, given: builder.start(tag, given | {"line": str(parser.CurrentLineNumber)})
    parser.EndElementHandler, parser.CharacterDataHandler = builder.end, builder.data
    parser.EntityDeclHandler = refuse_entities
    try:
        parser.Parse(content, True)
    except expat.ExpatError as error:
        where = Location(display_path(file), error.lineno, error.offset + 1)
        raise ProjectError(Problem(where, f"not valid XML: {expat.ErrorString(error.code)}")) from None
    except LookupError as error:
        raise ValueError(f"not valid XML: {error}") from None
    return builder.close()


def _typed(name: str, text: str) -> object:
    for kind in () if name in _TEXTS else (int, float):
        with suppress(ValueError):
            return kind(text)
    return text


def _record(element: Element) -> Record:
    record = _attributes(element)
    if element.tag in ("map", "group"):
        record["layers"] = []
    for child in element:
        match child.tag:
            case tag if tag in _LAYERS and element.tag != "tile":
                record["layers"].append(_record(child) | {"type": _LAYERS[tag]})
            case "tileset" | "tile" | "object" if element.tag != "template":
                record.setdefault(f"{child.tag}s", []).append(_record(child))
            case "properties":
                record["properties"] = list(map(_property, child))
            case "image":
                record |= {"image": child.get("source", ""), "transparentcolor": child.get("trans")}
            case "animation":
                record["animation"] = list(map(_record, child))
            case "polygon" | "polyline":
                pairs = (pair.split(",") for pair in child.attrib["points"].split())
                record[child.tag] = [{"x": float(x), "y": float(y)} for x, y in pairs]
            case "data":
                record |= {key: child.get(key) for key in ("encoding", "compression")} | {"data": _data(child)}
                record["chunks"] = [dict(_attributes(each), data=_data(each)) for each in child.findall("chunk")]
            case "text":
                record["text"] = _record(child) | {"text": child.text or ""}
            case tag:
                record[tag] = _record(child)
    return record


def _attributes(element: Element) -> Record:
    return {name: _typed(name, text) for name, text in element.items()}


def _data(element: Element) -> object:
    return [int(tile.get("gid", 0)) for tile in element.findall("tile")] or (element.text or "").strip()


def _property(element: Element) -> Record:
    kind, text = element.get("type", "string"), element.get("value", element.text or "")
    value: object = (
        text == "true" if kind == "bool" else _typed("", text) if kind in ("int", "float", "object") else text
    )
    if kind == "class":
        value = {each["name"]: each["value"] for each in map(_property, element.findall("properties/property"))}
    elif kind == "list":
        value = list(map(_property, element))
    return {"name": element.get("name"), "type": kind, "value": value}


def class_of(record: Record) -> str:
    """Tiled 1.9 alone called it `class`."""
    return str(record.get("class") or record.get("type") or "")


def hex_colour(text: str) -> str:
    """Tiled puts the alpha first."""
    digits = text.removeprefix("#")
    return f"#{digits[-6:]}{digits[:-6]}"


def custom_properties(record: Record, file: Path) -> dict[str, Any]:
    """A colour, a file or an object that has not been chosen is left out."""

    def value_of(each: Record) -> object:
        value = each["value"]
        match each.get("type"):
            case "color" | "file" | "object" if not value:
                return None
            case "color":
                return hex_colour(value)
            case "file":
                return file.parent / value
            case "object":
                return Reference(value)
            case "list":
                return list(map(value_of, value))
        return value

    return {each["name"]: value for each in record.get("properties", ()) if (value := value_of(each)) is not None}


def is_set(custom: dict[str, Any], flag: str) -> bool:
    """A new property in Tiled is a string until its type is changed."""
    return any(name.lower() == flag and str(value).lower() == "true" for name, value in custom.items())


def decoded_cells(data: Any, layer: Record, width: int, height: int) -> np.ndarray:
    """A layer's or a chunk's cells, in any of the encodings."""
    if layer.get("encoding") == "base64":
        packed, size = base64.b64decode(data), 4 * width * height
        match layer.get("compression"):
            case "zlib" | "gzip":
                packed = inflated(packed, size)
            case "zstd":
                packed = _unzstd(packed, size + 1)
            case other if other:
                raise ValueError(f"the layer '{layer.get('name')}' has the unknown compression '{other}'")
        codes = np.frombuffer(packed, "<u4", len(packed) // 4)
    else:
        codes = np.array(data.replace(",", " ").split() if isinstance(data, str) else data, np.uint32)
    if codes.shape != (width * height,):
        raise ValueError(f"the layer '{layer.get('name')}' is {width} by {height}, but holds {codes.size:,} cells")
    return codes.reshape(height, width)


def _unzstd(packed: bytes, most: int) -> bytes:
    import zstandard  # Few maps need it.

    try:
        return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
    except zstandard.ZstdError:
        raise EOFError from None
