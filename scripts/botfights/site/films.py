"""Films of fights, made by the engine when they are first asked for."""

import asyncio
import hashlib
import json
import sys
import tempfile
from pathlib import Path

from scripts.botfights.league.errors import Conflict
from scripts.botfights.league.record import Record

MOST_KEPT, MOST_WAITING = 50, 8
LONGEST_FILMING = 20 * 60  # Seconds.

_PROJECT = Path(__file__).parents[3]


class Films:
    """One is made at a time, in a process of its own, so that the league is not held up."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._turn = asyncio.Lock()
        self._making: dict[Path, asyncio.Task[str]] = {}

    def file_of(self, record: Record) -> Path:
        """Named by its content too, since another league may come to have this one's file name."""
        digest = hashlib.sha256(json.dumps(record).encode()).hexdigest()[:12]
        return self._folder / f"{record['id']}-{digest}.mp4"

    def ask_for(self, record: Record) -> dict[str, object]:
        """How far its film is. A failure is told once, and the next call tries again."""
        file = self.file_of(record)
        if (task := self._making.get(file)) and task.done():
            del self._making[file]
            if problem := task.result():
                return {"state": "failed", "detail": problem}
        if file.exists():
            return {"state": "ready"}
        queue = [each for each, making in self._making.items() if not making.done()]
        if file not in queue:
            if len(queue) >= MOST_WAITING:
                raise Conflict(f"{len(queue)} films are being made already; try again in a few minutes")
            self._making[file] = asyncio.create_task(self._make(record, file))
            queue.append(file)
        return {"state": "waiting" if queue.index(file) else "filming", "ahead": queue.index(file)}

    async def close(self) -> None:
        for task in self._making.values():
            task.cancel()
        await asyncio.gather(*self._making.values(), return_exceptions=True)

    async def _make(self, record: Record, file: Path) -> str:
        """Gives what went wrong, if anything did."""
        async with self._turn:
            try:
                self._folder.mkdir(exist_ok=True)
                with tempfile.TemporaryDirectory(dir=self._folder, ignore_cleanup_errors=True) as workshop:
                    source, film = Path(workshop, "record.json"), Path(workshop, "film.mp4")
                    source.write_text(json.dumps(record), "utf-8")
                    if problem := await asyncio.wait_for(_film(source, film, record["id"]), LONGEST_FILMING):
                        return problem
                    film.replace(file)
                for old in sorted(self._folder.glob("*-*.mp4"), key=lambda each: each.stat().st_mtime)[:-MOST_KEPT]:
                    old.unlink()
            except TimeoutError:
                return f"filming took more than {LONGEST_FILMING // 60} minutes"
            except OSError as error:
                return f"the film could not be kept beside the database: {error.strerror}"
            return ""


async def _film(source: Path, film: Path, seed: int) -> str:
    engine = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "showdown", "--project", _PROJECT, "--scene", "botfights/film", "--headless"),
        *("--seed", str(seed), "--set", f".:record_file={source}"),
        *("--video", film),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        _, said = await engine.communicate()
    finally:
        if engine.returncode is None:
            engine.kill()
            await engine.wait()
    lines = said.decode(errors="replace").strip().splitlines() or ["the engine stopped"]
    return lines[-1] if engine.returncode else ""
