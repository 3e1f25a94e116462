import asyncio
import json
import random
import sqlite3
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from fastapi.testclient import TestClient

from scripts.botfights.league import seeding
from scripts.botfights.league.bot import Brain
from scripts.botfights.league.league import League
from scripts.botfights.league.scheduler import Pace, Scheduler
from scripts.botfights.league.server import make_app


@pytest.fixture
def league(resources):
    """Empty, and in the data folder, where the commands find it too."""
    league = League(resources)
    yield league
    league.store.close()


@pytest.fixture
def mocks(league):
    """Ten mock bots, mock0 the weakest."""
    return [league.store.add_bot(f"mock{n}", Brain("mock", 0.05 + n / 10)) for n in range(10)]


@pytest.fixture
def api(league, mocks):
    app = make_app(league, Scheduler(league, Pace(), lambda line: None), "sesame")
    with TestClient(app, "http://127.0.0.1", headers={"Authorization": "Bearer sesame"}) as client:
        yield client


def run(league, work):
    async def and_hang_up():
        try:
            return await work
        finally:
            await league.hang_up()

    return asyncio.run(and_hang_up())


@pytest.fixture
def fight(league):
    return lambda first, second, arena="rooftop", seed=0: run(
        league, league.fight((first, second), random.Random(seed), arena)
    )


@pytest.fixture(scope="session")
def sow():
    def seed(league, number=0, stop_at=None):
        async def all_of_it():
            async for done in seeding.seed(league, number):
                if done == stop_at:
                    break

        run(league, all_of_it())

    return seed


@pytest.fixture
def audit():
    """Checks a database file against its own fight records, by the documented rule. Gives the number of fights."""

    def check(file):
        with closing(sqlite3.connect(file, timeout=30)) as db:
            db.execute("BEGIN")
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            bots = {
                name: figures for name, *figures in db.execute("SELECT name, rating, wins, losses, draws FROM bots")
            }
            rows = db.execute("SELECT id, record FROM fights ORDER BY id").fetchall()
            assert db.execute("SELECT count(*) FROM ratings").fetchone() == (2 * len(rows),)
        expected = {name: [1200, 0, 0, 0] for name in bots}
        for number, (row_id, text) in enumerate(rows, 1):
            record = json.loads(text)
            assert number == row_id == record["id"]
            pair = [expected[fighter["name"]] for fighter in record["fighters"]]
            before = [figures[0] for figures in pair]
            for side, figures in enumerate(pair):
                score = {None: 0.5, side: 1}.get(record["winner"], 0)
                k = 64 if sum(figures[1:]) < 10 else 32
                figures[0] = round(
                    before[side] + k * (score - 1 / (1 + 10 ** ((before[1 - side] - before[side]) / 400))), 2
                )
                figures[{1: 1, 0: 2, 0.5: 3}[score]] += 1
        assert bots == expected
        return len(rows)

    return check


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(self)
        try:
            self.server.behave(self)
        except OSError:
            self.close_connection = True

    def reply(self, body, status=200, **headers):
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.begin(status, **{"Content_Length": len(content), **headers})
        self.wfile.write(content)

    def begin(self, status=200, **headers):
        self.send_response(status)
        for name, value in {"Content_Type": "application/json", **headers}.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()

    def log_message(self, *arguments):
        pass


@pytest.fixture
def stand_in():
    """Starts a server on loopback that does as a function says. It has a `url`, and keeps its `requests`."""
    servers = []

    def start(behave):
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.behave, server.requests, server.url = behave, [], f"http://127.0.0.1:{server.server_port}"
        server.closing = threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.closing.set()
        server.shutdown()
        server.server_close()
