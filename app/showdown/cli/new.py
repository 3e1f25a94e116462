"""`showdown new`."""

from __future__ import annotations

from pathlib import Path

import click

from showdown.cli.options import ANY_PATH, project_option, shell_line, writing
from showdown.errors import ShowdownError
from showdown.scene.files import list_files

_TEMPLATES = Path(__file__).with_name("templates")
_DOTFILES = {".github/workflows/game.yml": "workflow.yml", ".gitignore": "gitignore"}


@click.command()
@click.argument("folder", type=ANY_PATH, metavar="DIR")
@click.option(
    "--template",
    type=click.Choice(["starter", "platformer", "top-down", "cards"], case_sensitive=False),
    default="starter",
    help="The tutorial's tiny game, which is the default, or a finished small game to make your own.",
)
@project_option
def new(folder: Path, template: str, project: Path | None) -> None:
    """Make a working game, with tests, in a new or empty folder."""
    source = _TEMPLATES / template.replace("-", "_")
    files = {folder / file.relative_to(source): file for file in list_files(source)}
    files |= {folder / path: _TEMPLATES / name for path, name in _DOTFILES.items()}
    with writing(folder):
        if folder.is_dir() and any(not entry.name.startswith(".") for entry in folder.iterdir()):
            raise ShowdownError(f"{folder} is not empty; name a new folder")
        for target, file in files.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            if not target.exists():  # A new repository may have its dotfiles already.
                target.write_bytes(file.read_bytes())
    change_folder = shell_line(["cd", str(folder)])
    print(f"Made a game in {folder}. To play it and edit it live:\n  {change_folder}\n  showdown --watch")
