"""The engine's hottest loops. They are plain Python, which installing also compiles where there is a C compiler."""

from __future__ import annotations

import os
import zlib
from importlib.util import find_spec
from pathlib import Path

FOLDER = Path(__file__).parent


def compiled_folder() -> Path:
    """Its name is a checksum of the sources, so that an edit to one leaves the old build unused."""
    sources = sorted([*FOLDER.glob("*.py"), *FOLDER.glob("*.pxi"), *FOLDER.glob("*.h")])
    return FOLDER / "compiled" / f"{zlib.crc32(b''.join(map(Path.read_bytes, sources))):08x}"


def is_compiled() -> bool:
    spec = find_spec("showdown.core.vector")
    return spec is not None and str(spec.origin).endswith((".so", ".pyd"))


def describe() -> str:
    """Which core is in use and, if it is the slower one, why."""
    if is_compiled():
        return "compiled core"
    if IS_PURE_BY_CHOICE:
        return "plain Python core, since SHOWDOWN_PURE is set"
    if compiled_folder().parent.exists():
        return "plain Python core, since the compiled one is out of date; install again to rebuild it"
    return "plain Python core; to have the faster one, install a C compiler, and then Showdown again"


IS_PURE_BY_CHOICE = os.environ.get("SHOWDOWN_PURE", "0") not in ("", "0")

if not IS_PURE_BY_CHOICE and __name__ == "showdown.core":
    __path__.insert(0, str(compiled_folder()))
