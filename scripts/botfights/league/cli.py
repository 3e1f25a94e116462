"""`showdown botfights`."""

import random

import click

from scripts.botfights.league.challenges.challenge import TYPES
from scripts.botfights.league.challenges.library import Library
from showdown import Resources, ShowdownError


@click.group()
def botfights() -> None:
    """Run the bot league."""


@botfights.command()
@click.argument("kind", metavar="[TYPE]", type=click.Choice(TYPES), required=False)
@click.option("--sample", type=click.IntRange(0), default=3, help="How many of each type to show.")
@click.option("--seed", type=int)
@click.pass_obj
def challenges(resources: Resources, kind: str | None, sample: int, seed: int | None) -> None:
    """Show some challenges, and test every stored answer against its checker."""
    library, rng = Library.load(resources, kind or ""), random.Random(seed)
    for name, all_of_them in library.by_type.items():
        written = sum(not challenge.template for challenge in all_of_them)
        click.echo(f"{name}: {len(all_of_them)}, of which {written} written singly")
        for challenge in rng.sample(all_of_them, min(sample, len(all_of_them))):
            click.echo(f"  {challenge.prompt} -> {challenge.answers[0]}")
    if faults := list(library.faults()):
        raise ShowdownError("\n".join(faults))
