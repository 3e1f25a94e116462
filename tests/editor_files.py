"""Writes files in the formats of Aseprite, TexturePacker and LDtk, from their documentation."""

import io
import struct
import zlib

import numpy as np
import PIL.Image


def picture_bytes(pixels, kind="PNG", **options):
    PIL.Image.fromarray(np.asarray(pixels, np.uint8)).save(stream := io.BytesIO(), kind, **options)
    return stream.getvalue()


def animation_bytes(frames, kind, **options):
    rest = [PIL.Image.fromarray(np.asarray(frame, np.uint8)) for frame in frames[1:]]
    return picture_bytes(
        frames[0], kind, save_all=True, append_images=rest, lossless=True, disposal=2 * (kind == "gif"), **options
    )


def _chunk(kind, layout, *values, rest=b""):
    body = struct.pack(f"<{layout}", *values) + rest
    return struct.pack("<IH", len(body) + 6, kind) + body


def _text(text):
    return struct.pack("<H", len(text.encode())) + text.encode()


def ase_layer(name="Layer", flags=1, kind=0, level=0, blend=0, opacity=255):
    return _chunk(0x2004, "3H4xHB3x", flags, kind, level, blend, opacity, rest=_text(name) + bytes(4 * (kind == 2)))


def ase_cel(layer, pixels, x=0, y=0, opacity=255, z_index=0):
    pixels = np.asarray(pixels, np.uint8)
    header = layer, x, y, opacity, 2, z_index, *pixels.shape[1::-1]
    return _chunk(0x2005, "HhhBHh5xHH", *header, rest=zlib.compress(pixels.tobytes()))


def ase_link(layer, frame):
    return _chunk(0x2005, "HhhBHh5xH", layer, 0, 0, 255, 1, 0, frame)


def ase_tileset(tiles):
    tiles = np.asarray(tiles, np.uint8)
    packed = zlib.compress(tiles.tobytes())
    return _chunk(
        0x2023,
        "3I2H16x",
        0,
        2,
        len(tiles),
        *tiles.shape[2:0:-1],
        rest=_text("") + struct.pack("<I", len(packed)) + packed,
    )


def ase_tile_cel(layer, cells):
    cells = np.array(cells, "<u4")
    header = layer, 0, 0, 255, 3, 0, *cells.shape[::-1], 32, 2**29 - 1, 2**31, 2**30, 2**29
    return _chunk(0x2005, "HhhBHh5x3H4I10x", *header, rest=zlib.compress(cells.tobytes()))


def ase_palette(*colours):
    entries = b"".join(struct.pack("<H4B", 0, *colour) for colour in colours)
    return _chunk(0x2019, "3I8x", len(colours), 0, len(colours) - 1, rest=entries)


def ase_tags(**tags):
    """Each is its first and last frames, its direction and its repeats."""
    return _chunk(
        0x2018,
        "H8x",
        len(tags),
        rest=b"".join(struct.pack("<HHBH10x", *tag) + _text(name) for name, tag in tags.items()),
    )


def aseprite(size, frames, bits=32):
    """Each frame is its milliseconds and then its chunks."""
    body = b""
    for milliseconds, *chunks in frames:
        body += struct.pack("<I3H2xI", 16 + sum(map(len, chunks)), 0xF1FA, len(chunks), milliseconds, len(chunks))
        body += b"".join(chunks)
    return struct.pack("<I5HI110x", 128 + len(body), 0xA5E0, len(frames), *size, bits, 1) + body


def packed(frames, image, turned=(), app="https://www.codeandweb.com/texturepacker"):
    """Trims some named frames and packs them in a row. Gives the JSON's content and the sheet's pixels."""
    sheet, entries, left = (
        PIL.Image.new(
            "RGBA",
            (
                sum(max(each.shape[:2]) for each in frames.values()),
                max(max(each.shape[:2]) for each in frames.values()),
            ),
        ),
        {},
        0,
    )
    for name, pixels in frames.items():
        whole = PIL.Image.fromarray(np.asarray(pixels, np.uint8))
        part = whole.crop(box := whole.getbbox())
        size = {"w": part.width, "h": part.height}
        entries[name] = {
            "frame": {"x": left, "y": 0, **size}, "rotated": name in turned, "trimmed": part.size != whole.size,
            "spriteSourceSize": {"x": box[0], "y": box[1], **size}, "sourceSize": {"w": whole.width, "h": whole.height},
        }  # fmt: skip
        sheet.paste(part := part.rotate(-90, expand=True) if name in turned else part, (left, 0))
        left += part.width
    return {"frames": entries, "meta": {"app": app, "image": image}}, np.asarray(sheet)


def ldtk_layer(name, kind, columns, rows, side, **parts):
    return {
        "__identifier": name, "__type": kind, "__cWid": columns, "__cHei": rows, "__gridSize": side, "__opacity": 1,
        "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0, "__tilesetDefUid": None, "layerDefUid": 1, "visible": True,
        "intGridCsv": [], "autoLayerTiles": [], "gridTiles": [], "entityInstances": [],
    } | parts  # fmt: skip


def ldtk_entity(kind, iid, px, side, **fields):
    """Each field is its type and its value."""
    listed = [{"__identifier": name, "__type": of, "__value": value} for name, (of, value) in fields.items()]
    return {
        "__identifier": kind,
        "iid": iid,
        "px": px,
        "__pivot": [0.5, 1],
        "width": side,
        "height": side,
        "fieldInstances": listed,
    }


def ldtk_level(name, size, layers, colour="#000000"):
    return {
        "identifier": name,
        "pxWid": size[0],
        "pxHei": size[1],
        "__bgColor": colour,
        "fieldInstances": [],
        "layerInstances": layers,
    }


def ldtk_project(levels, image, side, values):
    """One tileset and one IntGrid layer, whose values are given as colours by name."""
    listed = [{"value": at, "identifier": name, "color": colour} for at, (name, colour) in enumerate(values.items(), 1)]
    tileset = {"uid": 1, "relPath": image, "tileGridSize": side, "customData": [], "enumTags": []}
    return {
        "jsonVersion": "1.5.3",
        "defs": {"tilesets": [tileset], "layers": [{"uid": 1, "intGridValues": listed}]},
        "levels": levels,
    }
