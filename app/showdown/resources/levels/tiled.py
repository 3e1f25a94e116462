"""Tiled's maps, TMX and TMJ."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import get_args, get_type_hints

import numpy as np

from showdown.core.vector import Vector2
from showdown.math.color import Color
from showdown.resources.levels.level import (
    MAX_TILES,
    CellBudget,
    LayerContent,
    LevelFile,
    Piece,
    box_corners,
    checked_point,
)
from showdown.resources.levels.tiled_documents import (
    Record,
    TiledDocument,
    custom_properties,
    decoded_cells,
    hex_colour,
    is_set,
)
from showdown.resources.levels.tiled_objects import object_piece, scaled
from showdown.resources.levels.tiled_tilesets import (
    TiledTileset,
    load_art,
    point_of,
    read_tiles,
)
from showdown.resources.linked import Links, reading
from showdown.resources.texture import FileTexture
from showdown.resources.tiles.cells import CHUNK, MAX_NUMBER, TILE_BITS, Cells, Span
from showdown.resources.tiles.layout import Lattice, TileLayout
from showdown.resources.tiles.tile import FileTile

_LAYOUT_KEYS = {
    "orientation": "orientation",
    "stagger_axis": "staggeraxis",
    "stagger_index": "staggerindex",
    "render_order": "renderorder",
}
_MOST_NESTING = 50


class TiledMapFile(LevelFile):
    """`level` has a piece for each layer, back to front."""

    suffixes = (".tmx", ".tmj")

    def __init__(self, file: Path, content: bytes, links: Links) -> None:
        super().__init__(file, content, links)
        with reading("Tiled map"):
            self.level = _Map(TiledDocument(file, content).record, file, links).piece()


def _layout(record: Record) -> TileLayout:
    choices = {name: record[key] for name, key in _LAYOUT_KEYS.items() if key in record}
    for name, choice in choices.items():
        if choice not in (known := get_args(get_type_hints(TileLayout)[name])):
            raise ValueError(f"its {name.replace('_', ' ')} is '{choice}', which is not one of {', '.join(known)}")
    return TileLayout(**choices, side_length=float(record.get("hexsidelength", 0)))


def _leaves(layers: list[Record], offset: Vector2, depth: int = 0) -> Iterator[tuple[Record, Vector2]]:
    """Each layer that is not a group, with its whole offset."""
    if depth > _MOST_NESTING:
        raise ValueError(f"its groups are nested more than {_MOST_NESTING} deep")
    for layer in layers:
        own = offset + point_of(layer, "offsetx", "offsety")
        yield from _leaves(layer["layers"], own, depth + 1) if layer["type"] == "group" else [(layer, own)]


class _Map:
    def __init__(self, record: Record, file: Path, links: Links) -> None:
        self._record, self._file, self._links = record, file, links
        self._tile_size = checked_point(record["tilewidth"], record["tileheight"])
        if min(self._tile_size) < (1 if record["orientation"] == "orthogonal" else 2):
            raise ValueError("a tile's width and height must be at least 1, or 2 for diamonds and hexagons")
        layout = _layout(record)
        is_even = layout.orientation in ("staggered", "hexagonal")  # Tiled rounds these down.
        self._lattice = Lattice(
            layout, Vector2(*(side // 2 * 2 for side in self._tile_size)) if is_even else self._tile_size
        )
        self._tiles: dict[int, FileTile] = {}
        self._anchors: dict[int, Vector2] = {}
        self._of_templates: dict[Path, tuple[dict[int, FileTile], Vector2]] = {}
        for entry in record.get("tilesets", ()):
            tiles, anchor = self._tileset(entry, file)
            if not 1 <= entry["firstgid"] <= MAX_NUMBER - MAX_TILES or len(self._tiles) > MAX_TILES:
                raise ValueError(f"its tilesets must start from 1, and may have at most {MAX_TILES:,} tiles")
            self._tiles |= {entry["firstgid"] - 1 + number: tile for number, tile in tiles.items()}
            self._anchors |= {entry["firstgid"] - 1 + number: anchor for number in tiles}
        self._budget = CellBudget()
        self._leaves = list(_leaves(record["layers"], Vector2.ZERO))
        self._cells = {id(layer): self._read_cells(layer) for layer, _ in self._leaves if layer["type"] == "tilelayer"}

    def piece(self) -> Piece:
        record, span = self._record, Span()
        for cells in self._cells.values():
            span = span.joined(cells.bounds)
        if record.get("infinite"):
            span = Span(
                *(edge // CHUNK * CHUNK for edge in span[:2]), *(-(-edge // CHUNK) * CHUNK for edge in span[2:])
            )
        area = self._lattice.rect_of(span if record.get("infinite") else Span(0, 0, record["width"], record["height"]))
        # Tiled's picture grows to take in layers that are moved up or left.
        offsets = np.array([Vector2.ZERO, *(offset for _, offset in self._leaves)])
        margin, far_margin = (Vector2(*np.ceil(each.max(axis=0)).tolist()) for each in (-offsets, offsets))
        self._origin = margin - area.position
        size = area.size + margin + far_margin
        layers = [self._layer(layer, self._origin, Vector2.ONE) for layer in record["layers"]]
        if colour := record.get("backgroundcolor"):
            layers.insert(
                0,
                Piece(
                    "Background", "fill", {"polygon": box_corners(size), "color": Color.from_string(hex_colour(colour))}
                ),
            )
        return Piece("", "group", {"size": size}, custom_properties(record, self._file), layers)

    def _tileset(self, entry: Record, named_in: Path) -> tuple[dict[int, FileTile], Vector2]:
        """Its tiles fitted to this map, and the point of a tile object that is its position, from 0 to 1."""
        if "source" in entry:
            tileset = self._links(TiledTileset, named_in, entry["source"])
            entry, tiles = tileset.record, tileset.tiles
        else:
            tiles = read_tiles(entry, named_in, self._links)
        side = entry.get("objectalignment", "unspecified")
        side = (
            side if side != "unspecified" else "bottom" if self._record["orientation"] == "isometric" else "bottomleft"
        )
        anchor = Vector2(1 + ("right" in side) - ("left" in side), 1 + ("bottom" in side) - ("top" in side)) / 2
        return {number: self._fitted(tile, entry) for number, tile in tiles.items()}, anchor

    def _fitted(self, tile: FileTile, tileset: Record) -> FileTile:
        if tileset.get("tilerendersize") == "grid":
            scale = self._tile_size / tile.size
            scale = Vector2.ONE * min(scale) if tileset.get("fillmode") == "preserve-aspect-fit" else scale
            spare = (self._tile_size - tile.size * scale) * (0.5, -0.5)
            tile = scaled(tile, scale, spare)
        # A tile that is solid all over merges with its neighbours, which leaves no seams to catch on.
        if tile.polygons and self._lattice.is_square and tile.size == self._tile_size and not any(tile.offset or ()):
            return replace(tile, polygons=()) if tile.polygons == (box_corners(tile.size),) else tile
        return tile

    def _read_cells(self, layer: Record) -> Cells:
        cells, used = Cells(), set[int]()
        chunks = layer.get("chunks") or ([] if self._record.get("infinite") and not layer.get("data") else [layer])
        for chunk in chunks:
            self._budget.spend(chunk["width"], chunk["height"])
            codes = decoded_cells(chunk["data"], layer, chunk["width"], chunk["height"])
            cells.paste(codes := np.where(codes & TILE_BITS, codes, 0), chunk.get("x", 0), chunk.get("y", 0))
            used.update(np.unique(codes & TILE_BITS).tolist())
        if unknown := [gid for gid in used if gid and gid - 1 not in self._tiles]:
            raise ValueError(
                f"the layer '{layer.get('name')}' uses tile {min(unknown)}, which is in none of its tilesets"
            )
        return cells

    def _layer(self, layer: Record, offset: Vector2, parallax: Vector2) -> Piece:
        offset, parallax = (
            offset + point_of(layer, "offsetx", "offsety"),
            parallax * point_of(layer, "parallaxx", "parallaxy", 1),
        )
        tint = Color.from_string(hex_colour(layer.get("tintcolor", "ffffff")))
        looks = {
            "visible": bool(layer.get("visible", True)),
            "modulate": tint.with_alpha(tint.a * layer.get("opacity", 1)),
        }
        piece = Piece(
            layer.get("name") or "Layer",
            "group",
            looks,
            custom_properties(layer, self._file),
            line=layer.get("line", 1),
        )
        if layer["type"] == "group":
            piece.children = [self._layer(each, offset, parallax) for each in layer["layers"]]
            return piece
        piece.settings["position"], repeat = offset, Vector2.ZERO
        if layer["type"] == "tilelayer":
            tiles = self._tiles
            if is_set(piece.custom, "solid"):
                tiles = {
                    number: replace(tile, collision="solid") if tile.collision == "none" else tile
                    for number, tile in tiles.items()
                }
            piece.kind = "tiles"
            piece.settings |= {
                "tile_size": self._lattice.size,
                "tile_layout": self._lattice.layout,
                "content": LayerContent(self._cells[id(layer)], tiles),
            }
        elif layer["type"] == "objectgroup":
            objects = list(map(self._with_template, layer.get("objects", ())))
            isometric = self._tile_size if self._record["orientation"] == "isometric" else None
            pieces = [object_piece(*each, index, isometric, piece.custom) for index, each in enumerate(objects)]
            is_sorted = layer.get("draworder", "topdown") == "topdown"
            piece.children = sorted(pieces, key=lambda each: each.settings["position"].y * is_sorted)
        elif layer.get("image"):
            picture = FileTexture(load_art(layer, self._file, self._links))
            piece.kind, repeat = "picture", picture.size * (bool(layer.get("repeatx")), bool(layer.get("repeaty")))
            piece.settings |= {
                "texture": picture,
                "centered": False,
                "position": offset + self._picture_origin() + point_of(layer),
            }
        if parallax == Vector2.ONE and not any(repeat):
            return piece
        still_at = self._origin + self._picture_origin() + point_of(self._record, "parallaxoriginx", "parallaxoriginy")
        settings = {
            "scroll_scale": parallax,
            "scroll_offset": -still_at * (Vector2.ONE - parallax),
            "repeat_size": repeat,
        }
        return Piece(piece.name, "parallax", settings, children=[replace(piece, name="Layer")], line=piece.line)

    def _picture_origin(self) -> Vector2:
        """Tiled counts the pixels of an isometric map from the left corner of its last row."""
        is_isometric = self._record["orientation"] == "isometric"
        return Vector2(is_isometric * (1 - self._record["height"]) * self._tile_size.x / 2, 0.0)

    def _with_template(self, record: Record) -> tuple[Record, FileTile | None, Vector2]:
        """An object with all that it inherits, and its tile and that tile's anchor."""
        number, custom = (record.get("gid", 0) & TILE_BITS) - 1, custom_properties(record, self._file)
        tile, anchor = self._tiles.get(number), self._anchors.get(number, Vector2.ZERO)
        if path := record.get("template"):
            template = self._links(TiledDocument, self._file, path)
            base = template.record["object"]
            if "gid" in base and "gid" not in record:
                tiles, anchor = self._template_tileset(template)
                tile = tiles.get((base["gid"] & TILE_BITS) - template.record["tileset"]["firstgid"])
            record, custom = base | record, custom_properties(base, template.file) | custom
        if record.get("gid") and tile is None:
            raise ValueError(f"object {record.get('id')} uses a tile that is in none of its tilesets")
        return record | {"custom": (tile.data if tile else {}) | custom}, tile, anchor

    def _template_tileset(self, template: TiledDocument) -> tuple[dict[int, FileTile], Vector2]:
        if template.file not in self._of_templates:
            self._of_templates[template.file] = self._tileset(template.record["tileset"], template.file)
        return self._of_templates[template.file]
