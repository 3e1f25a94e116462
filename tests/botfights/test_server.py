import re
import socket
import subprocess

import httpx
import pytest

from support import SHOWDOWN, running, wait_for

WRITES = {
    "/api/bots": {"name": "new"},
    "/api/fights": {"a": "mock1", "b": "mock2"},
    "/api/tests": {"bot": "mock1"},
    "/api/scheduler/start": {},
    "/api/scheduler/stop": {},
}


def test_no_write_gets_by_without_the_token(api, league, mocks):
    paths = api.get("/openapi.json").json()["paths"]
    assert {path for path, methods in paths.items() if set(methods) != {"get"}} == set(WRITES)
    del api.headers["Authorization"]
    for path, body in WRITES.items():
        for header in (
            {},
            *({"Authorization": given} for given in ("Bearer", "Bearer sesam", "sesame", b"Bearer \xff")),
        ):
            assert api.post(path, json=body, headers=header).status_code == 401
    assert league.store.bots() == mocks and api.get("/api/scheduler/status").json()["state"] == "stopped"


def test_a_bot_is_added_fights_and_shows_up_without_its_secrets(api, stand_in):
    url = stand_in(lambda request: request.reply({"answer": "42"})).url + "/hook?secret=hunter2"
    added = api.post("/api/bots", json={"name": "<b>a/b</b>", "url": url})
    assert added.status_code == 201 and added.json()["kind"] == "webhook"
    record = api.post("/api/fights", json={"a": "<b>a/b</b>", "b": "mock9", "arena": "dojo"}).json()
    assert api.get(f"/api/fights/{record['id']}").json() == record and record["rounds"][0]["answers"][0]["text"] == "42"
    assert api.get("/api/bots/<b>a/b</b>").json()["history"] == [record["fighters"][0]["rating_after"]]
    assert api.get("/api/leaderboard").json()[0]["name"] == "mock9" and len(api.get("/api/bots").json()) == 11
    for path in ("bots", "leaderboard", "fights", "fights/1", "stats", "health"):
        reply = api.get(f"/api/{path}")
        assert reply.headers["content-type"] == "application/json" and not re.search('hunter2|"skill"', reply.text)


def test_the_scheduler_starts_and_stops_and_fights_come_in_pages(api):
    assert api.post("/api/scheduler/start", json={"interval_ms": 0, "fights": 25}).json()["running"]
    wait_for(lambda: not api.get("/api/scheduler/status").json()["running"])
    pages, query = [], {"limit": 10}
    while query.get("before", 0) is not None:
        page = api.get("/api/fights", params=query).json()
        pages.append([each["id"] for each in page["fights"]])
        query["before"] = page["next"]
    assert pages == [list(range(25, 15, -1)), list(range(15, 5, -1)), [5, 4, 3, 2, 1]]
    own = api.get("/api/fights?bot=mock3").json()["fights"]
    assert len(own) == api.get("/api/bots/mock3").json()["fights"] > 0

    assert [api.post("/api/scheduler/start").status_code for _ in range(2)] == [200, 409]
    stopped = api.post("/api/scheduler/stop").json()
    assert stopped["state"] == "stopped" and stopped["completed"] == api.get("/api/stats").json()["fights"]


JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("request_", "given", "status", "cause"),
    [
        ("POST bots", {"json": {}}, 422, "name: Field required"),
        ("POST bots", {"json": {"name": "a", "api_key": "hunter2"}}, 422, "api_key: Extra inputs"),
        ("POST bots", {"json": {"name": "a", "kind": "human"}}, 422, "'mock', 'webhook' or 'openai'"),
        ("POST bots", {"json": {"name": "a", "url": "file:///x"}}, 422, "starts with http://"),
        ("POST bots", {"json": {"name": "Mock1"}}, 409, "already a bot"),
        ("POST bots", {"content": b'{"name": "\\ud800"}', "headers": JSON}, 422, "name"),
        ("POST bots", {"content": b'{"name": "a", "skill": NaN}', "headers": JSON}, 422, "skill"),
        ("POST bots", {"content": b'{"name": ', "headers": JSON}, 422, "JSON decode error"),
        ("POST bots", {"content": b'{"name": "\xff"}', "headers": JSON}, 400, "parsing the body"),
        ("POST bots", {"data": {"name": "a"}}, 415, "application/json"),
        ("POST bots", {"json": {"name": "a" * 20_000}}, 413, "at most 16 KB"),
        ("POST fights", {"json": {"a": "mock1", "b": "nobody"}}, 404, "no bot 'nobody'"),
        ("POST fights", {"content": b'{"a": "mock1", "b": "\\ud800"}', "headers": JSON}, 404, "no bot"),
        ("POST fights", {"json": {"a": "mock1", "b": "mock1"}}, 422, "cannot fight itself"),
        ("POST scheduler/start", {"json": {"interval_ms": -1}}, 422, "interval_ms"),
        ("GET fights/7", {}, 404, "no fight 7"),
        (f"GET fights/{10**30}", {}, 404, "no fight"),
        ("GET fights/latest", {}, 422, "valid integer"),
        ("GET fights?limit=5000", {}, 422, "limit: Input should be less than or equal to 200"),
        ("GET fights?page=2", {}, 422, "page: Extra inputs"),
        ("GET health", {"headers": {"Host": "elsewhere.test"}}, 400, "Host"),
    ],
)
def test_a_bad_request_gets_a_4xx_that_names_the_cause(api, league, mocks, request_, given, status, cause):
    method, path = request_.split()
    reply = api.request(method, f"/api/{path}", **given)
    assert (reply.status_code, cause in reply.json()["detail"]) == (status, True), reply.text
    assert "hunter2" not in reply.text and league.store.bots() == mocks


@pytest.mark.slow
def test_serve_listens_on_loopback_with_a_token_that_it_prints_and_stops_cleanly(league, mocks, audit, monkeypatch):
    monkeypatch.delenv("BOTFIGHTS_TOKEN", raising=False)
    command = [*SHOWDOWN, "botfights", "serve", "--port", "0", "--interval-ms", "0"]
    with running(command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as server:
        docs, token = (server.stderr.readline().split()[-1] for _ in range(2))
        with httpx.Client(base_url=docs.removesuffix("/docs"), trust_env=False, timeout=30) as client:
            assert docs.startswith("http://127.0.0.1:") and "swagger" in client.get("/docs").text
            assert client.post("/api/scheduler/start", headers={"Authorization": f"Bearer {token}"}).is_success
            wait_for(lambda: client.get("/api/health").json()["fights"] > 5)
        server.terminate()
        assert server.wait(30) == 0 and audit(league.store.file) > 5


def test_a_port_in_use_is_a_plain_error(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = cli("botfights", "serve", "--port", taken.getsockname()[1])
    assert outcome.status == 1 and "choose another with --port" in outcome.err


def test_deeply_nested_json_is_the_clients_fault(api):
    # Which of the two depends on how deep this version of Python's parser goes.
    assert api.post("/api/bots", content=b"[" * 16_000, headers=JSON).status_code in (400, 422)
