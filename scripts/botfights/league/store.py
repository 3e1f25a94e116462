"""Bots, fights and ratings in the database. Nothing is ever deleted, so fights are numbered 1, 2, 3..."""

import json
import time
from dataclasses import astuple, fields, replace
from typing import Any

from scripts.botfights.league import elo
from scripts.botfights.league.bot import Bot, Brain, clean_name, name_key, printable
from scripts.botfights.league.database import Database
from scripts.botfights.league.errors import Conflict, NotFound
from scripts.botfights.league.record import Fighter, Record, read_record
from showdown import did_you_mean

LARGEST_ID = 2**63 - 1

_BRAIN = [field.name for field in fields(Brain)]
_BOTS = f"SELECT id, name, {', '.join(_BRAIN)}, rating, wins, losses, draws, last_fought FROM bots"


def _bot(row: Any) -> Bot:
    return Bot(row[0], row[1], Brain(*row[2:-5]), *row[-5:])


class Store(Database):
    def bots(self) -> list[Bot]:
        """Best first."""
        return list(map(_bot, self.query(f"{_BOTS} WHERE NOT removed ORDER BY rating DESC, id")))

    def bot(self, name: str) -> Bot:
        exact = printable(name)
        for row in self.query(
            f"{_BOTS} WHERE (name = ? OR name_key = ?) AND NOT removed ORDER BY name != ?",
            [exact, name_key(name), exact],
        ):
            return _bot(row)
        shown = printable(name[:60])
        raise NotFound(f"there is no bot '{shown}'{did_you_mean(shown, [bot.name for bot in self.bots()])}")

    def add_bot(self, name: str, brain: Brain) -> Bot:
        name, brain = clean_name(name), brain.checked()
        with self.transaction():
            if self.query("SELECT 1 FROM bots WHERE name_key = ? AND NOT removed", [name_key(name)]):
                raise Conflict(f"there is already a bot '{name}'")
            self._insert(name, brain)
            return self.bot(name)

    def add_missing(self, brains: dict[str, Brain]) -> None:
        """Add the bots whose names have never been used. One that was removed stays so."""
        with self.transaction():
            used = {key for (key,) in self.query("SELECT name_key FROM bots")}
            for name, brain in brains.items():
                if name_key(name) not in used:
                    self._insert(clean_name(name), brain)

    def _insert(self, name: str, brain: Brain) -> None:
        values = [name, name_key(name), *astuple(brain), elo.START]
        self.query(
            f"INSERT INTO bots (name, name_key, {', '.join(_BRAIN)}, rating) VALUES (?{', ?' * (len(values) - 1)})",
            values,
        )

    def edit_bot(self, name: str, **changes: Any) -> Bot:
        """Its rating and its fights stay."""
        with self.transaction():
            bot = self.bot(name)
            brain = replace(bot.brain, **changes)
            (brain if "key_env" in changes else replace(brain, key_env="")).checked()  # Its key need not be set here.
            self.query(f"UPDATE bots SET {' = ?, '.join(_BRAIN)} = ? WHERE id = ?", [*astuple(brain), bot.id])
            return replace(bot, brain=brain)

    def remove_bot(self, name: str) -> Bot:
        """Its fights stay, its URL is forgotten, and its name is free again."""
        with self.transaction():
            bot = self.bot(name)
            self.query("UPDATE bots SET removed = 1, url = '' WHERE id = ?", [bot.id])
            return bot

    def fight_count(self) -> int:
        return int(self.query("SELECT coalesce(max(id), 0) FROM fights")[0][0])

    def seeded_count(self) -> int:
        return int(self.query("SELECT count(*) FROM fights WHERE seed_number IS NOT NULL")[0][0])

    def add_fight(self, record: Record, bots: tuple[Bot, Bot], seed_number: int | None = None) -> Record | None:
        """Store a fight and its rating changes together. None if another process has stored that seeded fight."""
        with self.transaction():
            if seed_number is not None and self.query("SELECT 1 FROM fights WHERE seed_number = ?", [seed_number]):
                return None
            # Either may have fought elsewhere meanwhile, so ratings are read again under the lock.
            now = [_bot(self.query(f"{_BOTS} WHERE id = ?", [bot.id])[0]) for bot in bots]
            record = record | {"id": self.fight_count() + 1, "fighters": []}
            for side, bot in enumerate(now):
                score = 0.5 if record["winner"] is None else float(record["winner"] == side)
                after = elo.rating_after(bot.rating, bot.fights, now[1 - side].rating, score)
                record["fighters"].append(
                    Fighter(
                        name=bot.name, kind=bot.brain.kind, tier=bot.tier, rating_before=bot.rating, rating_after=after
                    )
                )
                self.query(
                    "UPDATE bots SET rating = ?, wins = wins + ?, losses = losses + ?, draws = draws + ?, "
                    "last_fought = ? WHERE id = ?",
                    [after, score == 1, score == 0, score == 0.5, time.time(), bot.id],
                )
                self.query("INSERT INTO ratings VALUES (?, ?, ?)", [bot.id, record["id"], after])
            texts = (json.dumps(each, separators=(",", ":")) for each in (summary_of(record), record))
            self.query("INSERT INTO fights VALUES (?, ?, ?, ?)", [record["id"], seed_number, *texts])
            return record

    def fight(self, number: int) -> Record:
        for (text,) in (
            self.query("SELECT record FROM fights WHERE id = ?", [number]) if 0 < number <= LARGEST_ID else ()
        ):
            return read_record(text)
        raise NotFound(f"there is no fight {number}; the league has {self.fight_count()}")

    def fights(self, limit: int, before: int = LARGEST_ID, bot: Bot | None = None) -> list[dict[str, Any]]:
        """Summaries, newest first. Paging by id costs the same on any page."""
        if bot is None:
            rows = self.query("SELECT summary FROM fights WHERE id < ? ORDER BY id DESC LIMIT ?", [before, limit])
        else:
            rows = self.query(
                "SELECT summary FROM ratings JOIN fights ON id = fight "
                "WHERE bot = ? AND fight < ? ORDER BY fight DESC LIMIT ?",
                [bot.id, before, limit],
            )
        return [json.loads(text) for (text,) in rows]

    def records_of(self, bot: Bot, limit: int) -> list[Record]:
        """Its latest fights, newest first."""
        sql = "SELECT record FROM ratings JOIN fights ON id = fight WHERE bot = ? ORDER BY fight DESC LIMIT ?"
        return [read_record(text) for (text,) in self.query(sql, [bot.id, limit])]

    def rating_history(self, bot: Bot, limit: int) -> list[float]:
        """Its rating after each of its latest fights, oldest first."""
        rows = self.query("SELECT rating FROM ratings WHERE bot = ? ORDER BY fight DESC LIMIT ?", [bot.id, limit])
        return [rating for (rating,) in reversed(rows)]


def summary_of(record: Record) -> dict[str, Any]:
    """A record without its rounds."""
    return {key: value for key, value in record.items() if key != "rounds"} | {"round_count": len(record["rounds"])}
