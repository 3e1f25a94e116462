"""`showdown botfights`."""

import asyncio
import json
import os
import random
import secrets
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import BinaryIO

import click

from scripts.botfights.league import seeding
from scripts.botfights.league.bot_commands import bot
from scripts.botfights.league.challenges.challenge import TYPES
from scripts.botfights.league.challenges.library import Library
from scripts.botfights.league.errors import require_extra
from scripts.botfights.league.league import League
from scripts.botfights.league.options import db_option, json_option, referee_options, run_async, with_league, with_pace
from scripts.botfights.league.record import Record
from scripts.botfights.league.report import fight_lines, leaderboard_lines, standings_lines
from scripts.botfights.league.scheduler import Pace, Scheduler
from scripts.botfights.league.tournament import Tournament
from showdown import Resources, ShowdownError

TOKEN_VARIABLE = "BOTFIGHTS_TOKEN"


@contextmanager
def _on_signal(handle: Callable[[], object]) -> Iterator[None]:
    """The first SIGTERM or Ctrl-C calls `handle`. The same one again ends the process at once."""

    def once(number: int, frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        handle()

    before = {number: signal.signal(number, once) for number in (signal.SIGTERM, signal.SIGINT)}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _show(record: Record, as_json: bool) -> None:
    click.echo(json.dumps(record, indent=1) if as_json else "\n".join(fight_lines(record)))


@click.group()
@db_option
def botfights() -> None:
    """Run the bot league."""


@botfights.command()
@click.option("--seed", "number", type=int, default=0, help="The same seed gives the same league.")
@with_league
def seed(league: League, number: int) -> None:
    """Add 100 mock bots and play their first 500 fights. It does nothing twice."""

    async def with_progress() -> None:
        with click.progressbar(length=seeding.SEEDED_FIGHTS, label="Seeding", show_pos=True, file=sys.stderr) as bar:
            async for done in seeding.seed(league, number):
                bar.update(done - bar.pos)

    run_async(league, with_progress)
    click.echo(f"{len(league.store.bots())} bots and {league.store.fight_count()} fights in {league.store.file}")


@botfights.command()
@click.argument("first", metavar="A")
@click.argument("second", metavar="B")
@click.option("--arena", help="By default a random one.")
@click.option("--seed", type=int, help="Decides the arena, the challenges and what mock bots say.")
@json_option
@referee_options
@with_league
def fight(league: League, first: str, second: str, arena: str | None, seed: int | None, as_json: bool) -> None:
    """Play one rated fight between two bots."""
    bots = league.store.bot(first), league.store.bot(second)
    _show(run_async(league, lambda: league.fight(bots, random.Random(seed), arena)), as_json)


@botfights.command()
@click.argument("number", type=int, required=False)
@click.option("--bot", "name", help="Take this bot's latest fight.")
@json_option
@with_league
def record(league: League, number: int | None, name: str | None, as_json: bool) -> None:
    """Print a fight, round by round: fight NUMBER, or else the latest."""
    if number is None:
        if not (latest := league.store.fights(1, bot=None if name is None else league.store.bot(name))):
            raise ShowdownError("there has been no such fight yet")
        number = latest[0]["id"]
    _show(league.store.fight(number), as_json)


@botfights.command()
@click.option("--fights", type=click.IntRange(0), metavar="N", help="Stop after this many.")
@click.option("--seed", type=int)
@referee_options
@with_league
@with_pace
def loop(league: League, pace: Pace, fights: int | None, seed: int | None) -> None:
    """Keep the league fighting, and log each fight as a line of JSON. SIGTERM or Ctrl-C stops it cleanly."""
    scheduler = Scheduler(league, pace, seed=seed)

    async def until_stopped() -> None:
        running = asyncio.get_running_loop()
        with _on_signal(lambda: running.call_soon_threadsafe(scheduler.stop)):
            await scheduler.start(fights)

    run_async(league, until_stopped)
    if scheduler.gave_up:
        raise ShowdownError("the loop stopped because no more fights could be played; the log has the causes")


@botfights.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8765, show_default=True, help="0 picks a free one.")
@referee_options
@with_league
@with_pace
def serve(league: League, pace: Pace, port: int) -> None:
    """Serve the site and its API on 127.0.0.1. Writes need the token in BOTFIGHTS_TOKEN, or one that is printed."""
    require_extra("the server", "fastapi", "uvicorn", "jinja2")
    import uvicorn

    from scripts.botfights.league.server import make_app

    given = os.environ.get(TOKEN_VARIABLE, "").strip()
    token = given or secrets.token_urlsafe(24)
    if not (token.isascii() and token.isprintable()):
        raise ShowdownError(f"{TOKEN_VARIABLE} may hold only printable ASCII, since it is sent in a header")
    server = uvicorn.Server(uvicorn.Config(make_app(league, Scheduler(league, pace), token), log_level="warning"))
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise ShowdownError(f"cannot listen on port {port} ({error.strerror}); choose another with --port") from None
    with listener, _on_signal(lambda: setattr(server, "should_exit", True)):
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        click.echo(f"Serving the league at {address}/ and its API at {address}/docs", err=True)
        click.echo(f"Writes need the token in {TOKEN_VARIABLE}" if given else f"Token for writes: {token}", err=True)
        server.run([listener])


@botfights.command()
@click.option("--limit", type=click.IntRange(1), help="Only the top ones, and any real bots.")
@json_option
@with_league
def leaderboard(league: League, limit: int | None, as_json: bool) -> None:
    """List the bots, best first."""
    if as_json:
        click.echo(json.dumps(league.leaderboard()[:limit], indent=1))
    else:
        bots = league.store.bots()
        click.echo("\n".join(leaderboard_lines(bots, limit)) if bots else "No bots yet: run `showdown botfights seed`.")


@botfights.command()
@with_league
def stats(league: League) -> None:
    """Print counts of bots, fights and content, as JSON."""
    click.echo(json.dumps(league.stats(), indent=1))


@botfights.command()
@click.argument("names", metavar="A B [C...]", nargs=-1, required=True)
@click.option(
    "--papers", type=click.IntRange(1, 1000), default=3, show_default=True, help="Each is a fight for every pair."
)
@click.option("--seed", type=int, help="Decides the challenges.")
@click.option(
    "--csv", "file", type=click.File("wb", lazy=True, atomic=True), metavar="F", help="Write every answer here."
)
@json_option
@referee_options
@with_league
def tournament(
    league: League, names: tuple[str, ...], papers: int, seed: int | None, file: BinaryIO | None, as_json: bool
) -> None:
    """Play a rated round robin, with the same challenges for all."""
    event = Tournament(league, [league.store.bot(name) for name in names], papers)
    if file is not None:
        file.flush()  # A path that cannot be written fails now, and not after an hour.

    async def with_progress() -> None:
        with click.progressbar(length=event.steps, label="Challenges", show_pos=True, file=sys.stderr) as bar:
            async for _ in event.play(random.Random(seed)):
                bar.update(1)

    try:
        run_async(league, with_progress)
    finally:
        if file is not None:
            file.write(event.as_csv())
    click.echo(json.dumps(event.standings(), indent=1) if as_json else "\n".join(standings_lines(event.standings())))


botfights.add_command(bot)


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
