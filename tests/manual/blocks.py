"""The manual's blocks of code, and how to follow a page that is made of steps."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

from support import REPOSITORY

DOCS = REPOSITORY / "docs"
WALKTHROUGHS = [DOCS / "tutorial.md", *sorted((DOCS / "guides").glob("*.md"))]

_BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
_NAMED = re.compile(r"(?:#|//|<!--) ([\w/]+\.\w+)(?:, (.*?))?(?: -->)?\n(.*)", re.DOTALL)


def blocks_in(text):
    """Each one's language and text."""
    return _BLOCK.findall(text)


def file_named_by(block):
    return (named := _NAMED.fullmatch(block)) and named[1]


def commands_in(block):
    return [shlex.split(line, comments=True) for line in block.splitlines()]


def write(block):
    """A block's first line names its file, and may say where in it the rest goes."""
    name, where, text = _NAMED.fullmatch(block).groups()
    lines = Path(name).read_text("utf-8").splitlines(keepends=True) if where else []
    kept = {None: [], "at the end": lines, "instead of its last line": lines[:-1]}[where]
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text("".join(kept) + text, "utf-8")


def follow(text, showdown, change_folder, runs_python=True):
    """Carries out a page's blocks in order, checking the project after each. Gives what Python and pytest printed."""
    printed = ""
    for language, block in blocks_in(text):
        if language != "sh":
            write(block)
        for program, *arguments in commands_in(block if language == "sh" else "showdown check"):
            if "--watch" in arguments:
                arguments[arguments.index("--watch") :] = ["--headless", "--frames", "60"]
            if program == "cd":
                change_folder(arguments[0])
            elif program == "showdown" and arguments != ["export"]:  # The slow tests make real exports.
                showdown(*arguments)
            elif program in ("python", "pytest") and runs_python:
                arguments = ["-m", "pytest", "-p", "no:hypothesispytest"] if program == "pytest" else arguments
                done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True)
                assert done.returncode == 0, done.stdout + done.stderr
                printed += done.stdout
    return printed
