"""The site's pages and films, without a browser."""

import asyncio
import html
import re

import pytest

from scripts.botfights.league.bot import Brain
from scripts.botfights.site import films
from support import wait_for


def test_every_link_and_picture_leads_somewhere_on_this_server(api, league, mocks, fight):
    for name in ("<script>a/b?c#d%", "..", "שלום"):
        fight(league.store.add_bot(name, Brain("mock")), mocks[3])
    seen, waiting = set(), {"/"}
    while waiting:
        seen.add(path := waiting.pop())
        reply = api.get(path)
        assert path.startswith("/") and reply.status_code == 200, path
        if "html" in reply.headers["content-type"]:
            assert "<script>" not in reply.text and "default-src 'self'" in reply.headers["content-security-policy"]
            links = re.findall(r'(?:href|src)="([^"#]+)', reply.text)
            waiting |= set(map(html.unescape, links)) - seen
    assert sum(path.startswith("/bots/") for path in seen) == 13 and "/fights/3" in seen


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/bots/mok1", 404, "mock1"),
        ("/fights/9", 404, "no fight 9"),
        ("/fights/9/film.mp4", 404, "no fight 9"),
        ("/fights/x", 422, "valid integer"),
        ("/?page=2", 404, "ends at page 1"),
        ("/elsewhere", 404, "such page"),
    ],
)
def test_a_wrong_address_gets_a_page_that_says_why(api, path, status, words):
    reply = api.get(path)
    assert reply.status_code == status and words in reply.text and "Back to the leaderboard" in reply.text


@pytest.fixture
def camera(monkeypatch):
    """Stands in for the engine. It films the fights that are put in `allowed`, and fails for the first."""

    async def film(source, file, number):
        film.started.append(number)
        while number not in film.allowed:
            await asyncio.sleep(0.005)
        file.write_bytes(b"film %d" % number)
        return "no ffmpeg" if number == 1 else ""

    film.started, film.allowed = [], set()
    monkeypatch.setattr(films, "_film", film)
    return film


def test_films_are_made_one_at_a_time_and_kept_within_limits(api, mocks, fight, camera, monkeypatch):
    def ask(number):
        return api.get(f"/api/fights/{number}/film").json()

    monkeypatch.setattr(films, "MOST_WAITING", 3)
    monkeypatch.setattr(films, "MOST_KEPT", 1)
    for _ in range(4):
        fight(mocks[0], mocks[1])
    assert [ask(number).get("ahead") for number in (1, 2, 3, 2)] == [0, 1, 2, 1] and "try again" in ask(4)["detail"]
    assert camera.started == [1]
    camera.allowed |= {1, 2}
    wait_for(lambda: ask(2)["state"] == "ready")
    assert ask(1) == {"state": "failed", "detail": "no ffmpeg"} and api.get("/fights/1/film.mp4").status_code == 404
    assert api.get("/fights/2/film.mp4").content == b"film 2"
    camera.allowed.add(3)
    wait_for(lambda: ask(3)["state"] == "ready")
    assert camera.started == [1, 2, 3] and api.get("/fights/2/film.mp4").status_code == 404


def test_another_origin_may_link_to_a_page_and_nothing_more(api, mocks, fight, camera):
    fight(mocks[0], mocks[1])
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert api.get("/fights/1", headers=link).status_code == 200
    assert api.get("/api/fights/1/film", headers=link).status_code == 403
    assert api.get("/fights/1", headers=link | {"Sec-Fetch-Dest": "iframe"}).status_code == 403
    assert api.post("/api/scheduler/start", headers={"Sec-Fetch-Site": "same-site"}).status_code == 403
    assert not camera.started
