"""Opens a file at a line, in the user's own editor."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from showdown.errors import ShowdownError
from showdown.scene.files import Files

_WAYS_TO_A_LINE = {
    "--goto {file}:{line}": "code code-insiders codium cursor",
    "{file}:{line}": "subl sublime_text zed hx",
    "--line {line} {file}": "pycharm pycharm64 charm idea idea64 kate mate",
    "-n{line} {file}": "notepad++",
    "+{line} {file}": "vi vim nvim gvim mvim nano micro emacs emacsclient gedit geany bbedit",
}
_LOOKED_FOR = ("code", "codium", "cursor", "zed", "subl", "pycharm", "kate", "gedit", "geany", "notepad++", "notepad")


def script_line(cls: type, files: Files) -> tuple[Path, int] | None:
    """Where a script's class is written."""
    if (file := getattr(sys.modules.get(cls.__module__), "__file__", None)) is None or not files.exists(Path(file)):
        return None
    found = re.search(rb"(?m)^\s*?class\s+%s\b" % cls.__name__.encode(), content := files.read(Path(file)))
    return Path(file), content.count(b"\n", 0, found.end() if found else 0) + 1


def editor_command(file: Path, line: int) -> list[str]:
    """From SHOWDOWN_EDITOR, VISUAL or EDITOR, in which {file} and {line} may stand, or else from the PATH."""
    chosen = next(
        filter(None, (os.environ.get(name, "").strip() for name in ("SHOWDOWN_EDITOR", "VISUAL", "EDITOR"))), ""
    )
    chosen = chosen or next(filter(shutil.which, _LOOKED_FOR), "")
    try:
        words = (
            [chosen]
            if shutil.which(chosen)
            else [word.strip('"') for word in shlex.split(chosen, posix=os.name != "nt")]
        )
    except ValueError:
        words = []
    if not words or (program := shutil.which(words[0])) is None:
        raise ShowdownError('found no editor; name yours in SHOWDOWN_EDITOR, as in "code --goto {file}:{line}"')
    if "{file}" not in chosen:
        name = Path(program).stem.lower()
        words += next((way for way, names in _WAYS_TO_A_LINE.items() if name in names.split()), "{file}").split()
    return [program, *(word.replace("{line}", str(line)).replace("{file}", str(file)) for word in words[1:])]


def open_in_editor(file: Path, line: int) -> subprocess.Popen[bytes]:
    """One that runs in a terminal takes the one that the game was started from."""
    try:
        return subprocess.Popen(editor_command(file, line))
    except OSError as error:
        raise ShowdownError(f"cannot start the editor: {error.strerror}") from None
