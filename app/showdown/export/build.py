"""The steps of an export."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unicodedata
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

import PIL.Image
import PIL.ImageOps

from showdown.errors import ShowdownError, warn
from showdown.export.contents import Contents, find_contents
from showdown.export.delivery import MARKER, check_replaceable, swap_in, write_zip
from showdown.export.freeze import Plan
from showdown.resources.image import Image
from showdown.resources.settings import GameSettings
from showdown.scene.project import Project

_SYSTEMS = {"win32": "windows", "darwin": "macos"}
_ICON_SIDE = 512
_STAGES = {
    "Analyzing": "Finding the libraries",
    "Looking for dynamic libraries": "Finding what those load",
    "Building PYZ": "Packing the engine",
    "Building COLLECT": "Copying it all together",
}
_MAIN = """\
import sys
from pathlib import Path

import gc

gc.disable()  # Imports make no garbage, and looking for some would be a tenth of the launch.
from showdown.cli.player import main
gc.freeze()
gc.enable()

if not sys.argv:  # Never, but it shows PyInstaller what the game's scripts import.
{imports}

main(Path(sys._MEIPASS, "game", {folder!r}), {scene!r}, {name!r})
"""


def program_name(title: str) -> str:
    """A title as every system allows a file to be named."""
    name = " ".join(re.sub(r'[<>:"/\\|?*\x00-\x1f]', " ", title).split())[:60].strip(" .-")
    is_a_device = re.fullmatch(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?", name)
    return f"Play {name}" if is_a_device else name or "Game"


def export_game(project: Project, scene: Path, out: Path, say: Callable[[str], None]) -> tuple[Path, Path]:
    """Gives the folder and the zip. Until both are whole, nothing in `out` is touched."""
    settings = project.settings_for(scene)
    slug = re.sub(r"\W+", "-", unicodedata.normalize("NFC", settings.title).lower()).strip("-")[:60] or "game"
    folder = out / f"{slug}-{_SYSTEMS.get(sys.platform, sys.platform)}"
    archive = out / f"{folder.name}.zip"
    if any(map(out.resolve().is_relative_to, project.parts)):
        raise ShowdownError(
            "--out cannot be inside scenes/, scripts/ or assets/, or the next export would hold this one"
        )
    check_replaceable(folder, archive)
    say("Checking the game")
    contents = find_contents(project, scene)
    if contents.left_out:
        say(f"Leaving out the other games: {', '.join(contents.left_out)}")
    for package in contents.packages:
        if package not in sys.stdlib_module_names and find_spec(package) is None:
            warn(f"a script imports {package}, which is not installed, and so cannot be included")
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".export-", dir=out, ignore_cleanup_errors=True) as temporary:
        work = Path(temporary).resolve()
        plan = _lay_out(project, scene, settings, contents, work, slug)
        _run_pyinstaller(plan, work, say)
        built = _gather(plan, work, work / folder.name)
        say("Zipping")
        write_zip(built, work / archive.name)
        check_replaceable(folder, archive)
        swap_in({built: folder, work / archive.name: archive}, work / "replaced")
    return folder, archive


def _lay_out(project: Project, scene: Path, settings: GameSettings, contents: Contents, work: Path, slug: str) -> Plan:
    # The project keeps its folder's name, which a game with no title takes its saves' name from.
    for file in contents.files:
        copy = work / "game" / project.folder.name / file.relative_to(project.folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    main = _MAIN.format(
        imports="\n".join(f"    {line}" for line in contents.imports or ["pass"]),
        folder=project.folder.name,
        scene=project.scene_path(scene),
        name=f"{settings.title} {settings.version}".strip(),
    )
    (work / "main.py").write_text(main, encoding="utf-8")
    if settings.icon:
        art = project.load_asset(Image, settings.icon).art
        size = art.size * (_ICON_SIDE / max(art.size)) if art.is_vector or not settings.pixel_art else art.size
        picture = art.rasterize(*(max(1, round(side)) for side in size)).convert("RGBA")
        PIL.ImageOps.pad(picture, (_ICON_SIDE, _ICON_SIDE), PIL.Image.Resampling.NEAREST).save(work / "icon.png")
    identifier = "games.showdown." + (re.sub(r"[^a-z0-9-]", "", slug) or "game")
    about = program_name(settings.title), settings.title, settings.version, identifier
    return Plan(str(work), *about, contents.packages, contents.unused, bool(settings.icon))


def _run_pyinstaller(plan: Plan, work: Path, say: Callable[[str], None]) -> None:
    (work / "game.spec").write_text(plan.spec(), encoding="utf-8")
    command = [sys.executable, "-P", "-m", "PyInstaller", "--distpath", "built", "--workpath", "scratch", "game.spec"]
    environment = os.environ | {"PYTHONIOENCODING": "utf-8", "PYINSTALLER_CONFIG_DIR": str(work / "cache")}
    stages, lines = dict(_STAGES), []
    with subprocess.Popen(
        command, cwd=work, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        encoding="utf-8", errors="replace",
    ) as process:  # fmt: skip
        for line in process.stdout or ():
            lines.append(line)
            for sign in [sign for sign in stages if f"INFO: {sign}" in line]:
                say(stages.pop(sign))
    if process.returncode:
        raise ShowdownError(
            f"PyInstaller failed, and any earlier export is as it was. It ended:\n{''.join(lines[-12:])}"
        )


def _gather(plan: Plan, work: Path, folder: Path) -> Path:
    """The program, with the licences beside it where a player can see them."""
    if sys.platform == "darwin":
        folder.mkdir()
        (work / "built" / f"{plan.name}.app").rename(folder / f"{plan.name}.app")
    else:
        (work / "built" / plan.name).rename(folder)
    if plan.has_icon and sys.platform == "linux":  # Its programs have no icon of their own.
        (work / "icon.png").rename(folder / "icon.png")
    (work / "licences").rename(folder / "licences")
    (folder / MARKER).write_text("`showdown export` made this folder, and will replace it.\n", encoding="utf-8")
    return folder
