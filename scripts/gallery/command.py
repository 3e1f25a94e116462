"""`showdown examples`."""

import sys
from pathlib import Path
from typing import Any

import click

import showdown
from scripts.gallery.catalogue import PROJECT, all_examples


@click.command()
@click.argument("name", required=False)
@click.option("--list", "lists", is_flag=True, help="Print each example's name, and what it shows.")
@click.option("--copy", "copies", is_flag=True, help="Copy the example NAME, and the files that it needs.")
@click.option("--project", type=click.Path(path_type=Path), default=".", metavar="DIR", help="Where copies go.")
@click.option("--mute", is_flag=True, help="Play no sound.")
@click.option("--headless", is_flag=True, help="Open no window.")
@click.option("--frames", type=click.IntRange(0), metavar="N", help="Stop after N ticks.")
@click.option("--screenshot", metavar="F.png", help="Save the last frame.")
def examples(name: str | None, lists: bool, copies: bool, project: Path, **flags: Any) -> None:
    """Browse the examples beside their source, starting at NAME, or copy one into your project."""
    known = {example.name: example for example in all_examples()}
    if name is not None:
        name = _full_name(name, list(known))
    if lists:
        print("\n".join(f"{example.name:22}{example.about}" for example in known.values()))
    elif copies:
        if name is None:
            raise click.UsageError("--copy needs an example's name; see `showdown examples --list`")
        print(known[name].copy_and_tell(project))
    else:
        assignments = [f".:copies_to={project.resolve()}", *([f".:showing={name}"] if name else [])]
        try:
            sys.exit(showdown.run(PROJECT, "gallery", set=assignments, **flags))
        except ValueError as error:
            raise click.UsageError(str(error)) from None


def _full_name(typed: str, names: list[str]) -> str:
    """Its folder may be left out, and it may be typed as a scene's path."""
    wanted = typed.replace("\\", "/").rpartition("examples/")[2].removesuffix(".yaml")
    spellings = {name.rpartition("/")[2]: name for name in names} | {name: name for name in names}
    if wanted not in spellings:
        hint = showdown.did_you_mean(wanted, spellings)
        raise click.UsageError(
            f"there is no example '{typed}'{hint + ' Or' if hint else ';'} see `showdown examples --list`"
        )
    return spellings[wanted]
