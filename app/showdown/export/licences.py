"""Gathers the licences of the packages that an export holds."""

from __future__ import annotations

import os
import re
import sys
import sysconfig
from importlib.metadata import Distribution, distributions
from pathlib import Path

_IS_LICENCE = re.compile(r"(?i)licen[cs]e|copying|notice|^ofl|^ftl")
_INTRODUCTION = """\
This game is built on Showdown, on Python, and on the packages below. Each one's licence is in the folder of its name.

Some are under the LGPL, or hold libraries that are: among them pyo, python-bidi, libsndfile, liblo, JACK, ALSA,
soxr and GEOS. Those are separate files beside the program, which you may replace with builds of your own. The
addresses lead to their source.
"""


def gather_licences(sources: list[str], folder: Path) -> None:
    """Copy them into a folder, for the packages that these files came from."""
    bundled, lines = {os.path.normcase(os.path.realpath(source)) for source in sources if source}, []
    texts = {f"Python/{file.name}": file.read_bytes() for file in _pythons_licences()}
    for package in sorted(distributions(), key=lambda each: each.name.lower()):
        files, home = package.files or [], os.path.realpath(str(package.locate_file("")))
        if package.name != "mog-showdown" and any(os.path.normcase(Path(home, file)) in bundled for file in files):
            own = [
                file
                for file in files
                if file.suffix not in (".py", ".pyc") and any(map(_IS_LICENCE.search, file.parts))
            ]
            texts |= {
                "/".join([package.name, *file.parts[1:]]).replace("/licenses/", "/"): file.read_binary() for file in own
            }
            lines.append(_line_for(package))
    texts["README.txt"] = "\n".join([_INTRODUCTION, *dict.fromkeys(lines), ""]).encode()
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text)


def _pythons_licences() -> list[Path]:
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return [file for home in homes for file in home.glob("LICENSE*.txt")]


def _line_for(package: Distribution) -> str:
    def listed(key: str) -> list[str]:
        return package.metadata.get_all(key) or []

    classified = [each.rpartition(":: ")[2] for each in listed("Classifier") if each.startswith("License")]
    licences = [*listed("License-Expression"), *classified, *listed("License"), "see its folder"]
    addresses = [*listed("Home-page"), *(each.partition(", ")[2] for each in listed("Project-URL")), ""]
    return f"{package.name} {package.version}: {licences[0].strip().partition(chr(10))[0]}  {addresses[0]}".rstrip()
