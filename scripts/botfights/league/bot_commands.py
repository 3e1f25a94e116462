"""`showdown botfights bot`."""

import json
import random
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any, get_args

import click

from scripts.botfights.league.analysis import report_on
from scripts.botfights.league.bot import TUNING, Brain, Kind, printable
from scripts.botfights.league.chat import USUAL_MAX_TOKENS
from scripts.botfights.league.errors import NoContest, require_extra
from scripts.botfights.league.league import League
from scripts.botfights.league.options import Command, db_option, json_option, referee_options, run_async, with_league
from scripts.botfights.league.report import report_lines, trial_lines
from showdown import ShowdownError


def _tuning_options(command: Command) -> Command:
    options: list[Callable[[Command], Command]] = [
        click.option("--time-limit-ms", "own_limit", type=int, help="For each answer, in place of each type's own."),
        click.option(
            "--max-tokens", type=int, help=f"For each reply, thinking included. By default {USUAL_MAX_TOKENS}."
        ),
        click.option("--temperature", type=float, help="By default the server's."),
        click.option("--system-prompt", help="Goes before each challenge's instruction."),
    ]
    for option in options:
        command = option(command)
    return command


def _given(settings: dict[str, Any]) -> dict[str, Any]:
    return {
        "time_limit_ms" if name == "own_limit" else name: value for name, value in settings.items() if value is not None
    }


@click.group()
@db_option
def bot() -> None:
    """Add, test, tune and remove bots."""


@bot.command()
@click.argument("name")
@click.option("--url", default="", help="A webhook, or with --model an OpenAI-compatible endpoint.")
@click.option("--model", default="", help="The model to ask for.")
@click.option("--key-env", default="", metavar="VARIABLE", help="The environment variable that holds its key.")
@click.option("--kind", type=click.Choice(get_args(Kind)), help="By default, what the other options imply.")
@click.option("--skill", type=float, default=0.5, help="For a mock bot, from 0 to 1.")
@_tuning_options
@with_league
def add(
    league: League, name: str, kind: Kind | None, skill: float, url: str, model: str, key_env: str, **tuning: Any
) -> None:
    """Enter a bot."""
    brain = replace(Brain.from_settings(kind, skill, url, model, key_env), **_given(tuning))
    if brain.kind != "mock":
        require_extra("a bot on HTTP", "httpx")
    added = league.store.add_bot(name, brain)
    click.echo(f"Added {added.name} ({added.brain.kind}) at {added.rating:.0f}")


@bot.command("list")
@json_option
@with_league
def list_bots(league: League, as_json: bool) -> None:
    """List the bots in the order that they joined, with where real ones are reached."""
    bots = sorted(league.store.bots(), key=lambda each: each.id)
    if as_json:
        click.echo(json.dumps([each.public() for each in bots], indent=1))
    for each in () if as_json else bots:
        click.echo(printable(f"{each.brain.kind:7}  {each.name}  {each.brain.url}  {each.brain.model}".rstrip()))


@bot.command()
@click.argument("name")
@with_league
def remove(league: League, name: str) -> None:
    """Take a bot out of the league. Its fights stay."""
    click.echo(f"Removed {league.store.remove_bot(name).name}")


@bot.command()
@click.argument("name")
@click.option("--url")
@click.option("--model")
@click.option("--key-env", metavar="VARIABLE")
@click.option("--skill", type=float)
@_tuning_options
@click.option(
    "--reset", multiple=True, type=click.Choice([each.replace("_", "-") for each in TUNING]), help="Back to the usual."
)
@with_league
def edit(league: League, name: str, reset: tuple[str, ...], **settings: Any) -> None:
    """Change a bot's settings, and show them. Its rating stays."""
    usual = {key: getattr(Brain, key) for key in (each.replace("-", "_") for each in reset)}
    edited = league.store.edit_bot(name, **usual | _given(settings))
    for key, value in asdict(edited.brain).items():
        if value not in ("", None) and (key != "skill" or edited.brain.kind == "mock"):
            click.echo(printable(f"{key}: {value}"))


@bot.command("test")
@click.argument("name")
@click.option("--count", type=click.IntRange(1, 1000), default=5, show_default=True, help="How many challenges.")
@click.option("--seed", type=int)
@json_option
@referee_options
@with_league
def try_out(league: League, name: str, count: int, seed: int | None, as_json: bool) -> None:
    """Ask a bot a few challenges, unrated. It exits 1 if the bot answers none."""
    tried, trials = league.store.bot(name), list[dict[str, Any]]()

    async def ask() -> None:
        async for trial in league.try_out(tried, count, random.Random(seed)):
            trials.append(trial)
            if not as_json:
                click.echo("\n".join(trial_lines(trial)) + "\n")

    try:
        run_async(league, ask)
    except NoContest as fault:
        raise ShowdownError(f"{tried.name} cannot be asked: {fault.cause}") from None
    click.echo(
        json.dumps(trials, indent=1)
        if as_json
        else f"{sum(each['answer']['correct'] for each in trials)} of {count} right"
    )
    if all(each["answer"]["error"] for each in trials):
        raise ShowdownError(f"{tried.name} answered nothing: {trials[-1]['answer']['error']}")


@bot.command()
@click.argument("name")
@json_option
@with_league
def report(league: League, name: str, as_json: bool) -> None:
    """Show a bot's rating, its accuracy and speed by type, and its latest wrong answers."""
    made = report_on(league.store, league.store.bot(name))
    click.echo(json.dumps(made, indent=1) if as_json else "\n".join(report_lines(made)))
