"""Runs inside PyInstaller, as its spec: what to bundle, what to drop, and how to label the program."""

from __future__ import annotations

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from fnmatch import fnmatch
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from showdown import core
from showdown.export.licences import gather_licences
from showdown.nodes.types import ENTRY_POINT_GROUP
from showdown.resources.packaged_fonts import DEFAULT_FONT, fallback_fonts

Entry = tuple[str, str, str]  # PyInstaller's: a name in the bundle, its source, and its kind.

_DESIGN_TOOLS = "tools testing export cli.app cli.run cli.audio cli.export cli.game_commands"
# What the engine's libraries mention and it never calls. A game that imports a package keeps all of that package.
_SPARE = (
    "tkinter _tkinter wx pyo._pyo pytest _pytest watchfiles setuptools distutils pkg_resources pydoc pydoc_data "
    "doctest pdb unittest readline curses xmlrpc multiprocessing matplotlib pygame IPython Cython cffi pycparser "
    "charset_normalizer numpy.testing numpy.f2py numpy.distutils PIL.ImageTk PIL._imagingtk PIL.ImageQt PIL._avif "
    "PIL.AvifImagePlugin PIL.ImageCms PIL._imagingcms PIL._imagingft"
)
_FOR_NETWORKS = "ssl _ssl _hashlib"
_OFFLINE_PACKAGES = {"numpy", "PIL", "pymunk", "yaml", "click"}
_NETWORK_MODULES = {"ssl", "urllib", "http", "asyncio", "hashlib", "hmac", "smtplib", "ftplib"}
# Python's own needs. Any other system library could clash with the player's graphics or sound drivers.
_LINUX_LIBRARIES = [
    f"lib{name}*"
    for name in ["python", "ffi", "ssl", "crypto", "bz2", "lzma", "sqlite", "uuid", "expat", "mpdec", "zstd"]
]
_DRIVERS_NEEDS = ("libstdc++.so*", "libgcc_s.so*", "libz.so*", "libasound.so*")


@dataclass
class Plan:
    """All that the build is told. `work` holds its script, its icon, and its `game` folder."""

    work: str
    name: str
    title: str
    version: str
    identifier: str
    packages: list[str]
    unused: list[str]
    has_icon: bool

    def spec(self) -> str:
        return f"from showdown.export.freeze import freeze\nfreeze({json.dumps(asdict(self))!r}, globals())\n"


def freeze(described: str, spec: dict[str, Any]) -> None:
    from PyInstaller.utils.hooks import collect_data_files, copy_metadata

    plan, types = Plan(**json.loads(described)), entry_points(group=ENTRY_POINT_GROUP)
    work, others = Path(plan.work), [name for name in plan.packages if name not in sys.stdlib_module_names]
    fonts = [(str(file), "/".join(file.parts[-3:-1])) for file in (DEFAULT_FONT, *fallback_fonts())]
    datas = [*fonts, *(each for name in set(others) - _OFFLINE_PACKAGES for each in collect_data_files(name))]
    datas += [each for point in types if point.dist for each in copy_metadata(point.dist.name)]
    found = spec["Analysis"](
        [str(work / "main.py")],
        datas=datas,
        hiddenimports=[*_unseen_modules(), *(point.module for point in types)],
        excludes=_excludes(plan, others),
        # As files, so that a player can replace what is under the LGPL.
        module_collection_mode={"pyo": "py", "pyo64": "py", "bidi": "py"},
    )
    if sys.platform == "linux":
        found.exclude_system_libraries(_LINUX_LIBRARIES)
    pure, files = list(found.pure), [entry for entry in (*found.binaries, *found.datas) if _is_needed(entry)]
    if core.is_compiled():
        built = {f"showdown.core.{file.name.partition('.')[0]}": file for file in _compiled_modules()}
        pure = [entry for entry in pure if entry[0] not in built]
        files += [(f"showdown/core/{file.name}", str(file), "EXTENSION") for file in built.values()]
    gather_licences([source for _, source, _ in (*pure, *files)], work / "licences")
    files += [
        (file.relative_to(work).as_posix(), str(file), "DATA") for file in (work / "game").rglob("*") if file.is_file()
    ]

    icon = str(work / "icon.png") if plan.has_icon and sys.platform != "linux" else None
    program = spec["EXE"](
        spec["PYZ"](pure), found.scripts, [], exclude_binaries=True, name=plan.name, console=False, upx=False,
        icon=icon or "NONE", version=_windows_version(plan) if sys.platform == "win32" else None,
    )  # fmt: skip
    folder = spec["COLLECT"](program, [_slimmed(entry, work) for entry in files], name=plan.name, upx=False)
    if sys.platform == "darwin":
        spec["BUNDLE"](
            folder, name=f"{plan.name}.app", icon=icon, bundle_identifier=plan.identifier,
            version=plan.version or "1.0",
            info_plist={"CFBundleDisplayName": plan.title, "NSHighResolutionCapable": True},
        )  # fmt: skip


def _compiled_modules() -> list[Path]:
    return sorted(core.compiled_folder().glob(f"*{EXTENSION_SUFFIXES[0]}"))


def _unseen_modules() -> Iterator[str]:
    """Those that are imported by name, or from compiled code."""
    yield from ("_cffi_backend", "font_fredoka_one", "fontpkg_rubik", "fontpkg_noto_sans", "fontpkg_noto_sans_arabic")
    yield from (f"pyglet.{name}" for name in ("app", "clock", "display", "gl", "graphics", "image", "input", "window"))
    if sys.platform == "linux":
        yield from ("pyglet.window.headless", "pyglet.display.headless", "pyglet.gl.headless")


def _excludes(plan: Plan, others: list[str]) -> list[str]:
    spare = [*_SPARE.split(), *plan.unused, *["soxr"] * ("soundfile" in plan.unused)]
    if set(others) - _OFFLINE_PACKAGES:  # There is no telling what another library needs.
        spare = [name for name in spare if name.partition(".")[0] in ("tkinter", "_tkinter", "wx", "pyo", *plan.unused)]
    elif _NETWORK_MODULES.isdisjoint(plan.packages):
        spare += _FOR_NETWORKS.split()
    kept = {*plan.packages, *(f"_{name}" for name in plan.packages)} - {"numpy"}
    tools = [f"showdown.{name}" for name in _DESIGN_TOOLS.split()]
    return [*tools, "scripts", *(name for name in spare if name.partition(".")[0] not in kept)]


def _is_needed(entry: Entry) -> bool:
    name, _, kind = entry
    if sys.platform == "linux":  # Its links only repeat what wheels find by themselves, and not every unzip makes them.
        return kind != "SYMLINK" and not any(fnmatch(name, pattern) for pattern in _DRIVERS_NEEDS)
    return True


def _slimmed(entry: Entry, work: Path) -> Entry:
    """Without debugging symbols, on Linux. Libraries that a wheel has relinked are left, since `strip` breaks them."""
    name, source, kind = entry
    is_pythons = name.startswith("libpython") or "lib-dynload" in name
    if sys.platform != "linux" or kind == "DATA" or not is_pythons or not shutil.which("strip"):
        return entry
    (copy := work / "stripped" / name).parent.mkdir(parents=True, exist_ok=True)
    is_done = subprocess.run(["strip", "--strip-debug", "-o", copy, source], check=False).returncode == 0
    return (name, str(copy), kind) if is_done else entry


def _windows_version(plan: Plan) -> Any:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*(min(int(part), 65535) for part in re.findall(r"[0-9]{1,9}", plan.version)), 0, 0, 0, 0)[:4]
    texts = {"ProductName": plan.title, "FileDescription": plan.title, "ProductVersion": plan.version}
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in texts.items()])  # English, in Unicode.
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])
