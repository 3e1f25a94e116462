"""The options that several `showdown botfights` commands share."""

import asyncio
import functools
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar

import click

from scripts.botfights.league.bot import Brain
from scripts.botfights.league.league import League
from scripts.botfights.league.scheduler import Pace

T = TypeVar("T")
Command = Callable[..., None]

_DB_KEY = "botfights.db"
_MILLISECONDS = click.IntRange(0, 10**10)


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def run_async(league: League, work: Callable[[], Awaitable[T]]) -> T:
    async def and_hang_up() -> T:
        try:
            return await work()
        finally:
            await league.hang_up()

    return asyncio.run(and_hang_up())


def _remember_db(ctx: click.Context, param: click.Parameter, file: Path | None) -> None:
    if file is not None:
        ctx.meta[_DB_KEY] = file.expanduser()


# It is on the group as well as on each command, so that it may be typed before or after the command's name.
db_option = click.option(
    "--db", type=click.Path(dir_okay=False, path_type=Path), expose_value=False, callback=_remember_db,
    help="The league's database. By default botfights.db in the data folder.",
)  # fmt: skip


def _from_environment(flag: str, variable: str, help: str, **settings: Any) -> Callable[[Command], Command]:
    return click.option(flag, envvar=variable, show_envvar=True, show_default=True, help=help, **settings)


def with_league(command: Command) -> Command:
    """The command's first argument is the open league."""

    @db_option
    @functools.wraps(command)
    def run(
        time_limit_ms: int | None = None,
        judge_url: str = "",
        judge_model: str = "",
        judge_key_env: str = "",
        **given: Any,
    ) -> None:
        ctx = click.get_current_context()
        if bool(judge_url) != bool(judge_model):
            raise click.UsageError("a judge needs both --judge-url and --judge-model")
        judge = (
            Brain("openai", url=judge_url, model=judge_model, key_env=judge_key_env).checked() if judge_url else None
        )
        league = League(ctx.obj, ctx.meta.get(_DB_KEY), time_limit_ms and time_limit_ms / 1000, judge)
        with closing(league.store):
            command(league, **given)

    return run


def referee_options(command: Command) -> Command:
    """For a command that is also `with_league`."""
    for option in (
        _from_environment("--judge-key-env", "JUDGE_KEY_ENV", "The variable that holds its key.", default=""),
        _from_environment("--judge-model", "JUDGE_MODEL", "The judge's model.", default=""),
        _from_environment("--judge-url", "JUDGE_URL", "A chat endpoint to score open-ended answers.", default=""),
        _from_environment(
            "--time-limit-ms",
            "TIME_LIMIT_MS",
            "For every answer, in place of each type's own.",
            type=click.IntRange(1, 3_600_000),
        ),
    ):
        command = option(command)
    return command


def with_pace(command: Command) -> Command:
    """The command gets a `pace`."""

    @_from_environment(
        "--interval-ms",
        "FIGHT_INTERVAL_MS",
        "Between batches. 0 also lifts the cooldown.",
        type=_MILLISECONDS,
        default=Pace.interval_ms,
    )
    @_from_environment(
        "--fights-per-batch",
        "FIGHTS_PER_BATCH",
        "Queued in each interval.",
        type=click.IntRange(1, 1000),
        default=Pace.fights_per_batch,
    )
    @_from_environment(
        "--max-concurrent",
        "MAX_CONCURRENT",
        "Fights at once.",
        type=click.IntRange(1, 256),
        default=Pace.max_concurrent,
    )
    @_from_environment(
        "--cooldown-ms", "BOT_COOLDOWN_MS", "A bot's rest after a fight.", type=_MILLISECONDS, default=Pace.cooldown_ms
    )
    @functools.wraps(command)
    def run(*arguments: Any, **given: Any) -> None:
        pace = Pace(**{field.name: given.pop(field.name) for field in fields(Pace)})
        command(*arguments, pace=pace, **given)

    return run
