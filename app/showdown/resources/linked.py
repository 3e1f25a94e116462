"""Assets that other programs write, and that name further files: sprite sheets and maps."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol, TypeVar

from showdown.resources.asset import Asset

MAX_DOCUMENT_BYTES = 128 * 2**20

A = TypeVar("A", bound=Asset)


class Links(Protocol):
    def __call__(self, kind: type[A], named_in: Path, path: str) -> A:
        """The asset at a path that starts from another file's folder. A change to it remakes the one that asked."""


class LinkedAsset(Asset):
    """Base of the kinds that may be made from several files."""

    def __init__(self, file: Path, content: bytes, links: Links) -> None:
        super().__init__(file, content)


class Document(Asset):
    """The bytes of a file that only makes sense to the one that names it."""

    __most_read__ = MAX_DOCUMENT_BYTES + 1

    def __init__(self, file: Path, content: bytes) -> None:
        super().__init__(file, content)
        if len(content) > MAX_DOCUMENT_BYTES:
            raise ValueError(f"the file is larger than {MAX_DOCUMENT_BYTES >> 20} MB")
        self.content = content


@contextmanager
def reading(what: str) -> Iterator[None]:
    """Turns the ways in which a parser trips over a damaged file into a ValueError."""
    try:
        yield
    except KeyError as error:
        raise ValueError(f"not a whole {what}: {error} is missing") from None
    except (IndexError, EOFError, struct.error, zlib.error):
        raise ValueError(f"not a whole {what}: it is cut short or damaged") from None
    except (TypeError, AttributeError, ArithmeticError, RecursionError) as error:
        raise ValueError(f"not a readable {what}: it holds a value of the wrong kind ({error})") from None


def inflated(packed: bytes, size: int) -> bytes:
    """zlib or gzip data that must come to `size` bytes. More than that is never unpacked."""
    if len(unpacked := zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, size + 1)) != size:
        raise EOFError
    return unpacked
