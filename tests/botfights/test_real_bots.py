"""Bots on HTTP, each on a loopback server that the test starts."""

import gzip
import json
import socket
import sys
import time
from dataclasses import replace

import pytest

from scripts.botfights.league.bot import Brain
from support import REPOSITORY, running, wait_for

KEY = "sk-test-0123456789"


def log_of(outcome):
    assert outcome.status == 0, outcome.err
    return [json.loads(line) for line in outcome.out.splitlines()]


def rank_of(league, name):
    return next(row["rank"] for row in league.leaderboard() if row["name"] == name)


def enter_and_fight(cli, league, fights, name, *options):
    """Gives how many places it gained."""
    assert cli("botfights", "bot", "add", name, *options).status == 0
    first_rank = rank_of(league, name)
    one_at_a_time = ["--interval-ms", 0, "--max-concurrent", 1, "--fights-per-batch", 1]
    log = log_of(cli("botfights", "loop", "--fights", fights, *one_at_a_time, "--seed", 1))
    assert all(name in line["bots"] and not line["faults"] for line in log[1:-1]) and len(log) == fights + 2
    return first_rank - rank_of(league, name)


@pytest.mark.slow
def test_the_example_bot_runs_as_its_own_process_and_holds_its_own_on_sums(cli, league, sow):
    sow(league, stop_at=200)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def is_up():
        with socket.socket() as visitor:
            return visitor.connect_ex(("127.0.0.1", port)) == 0

    with running([sys.executable, REPOSITORY / "scripts/botfights/example_bot.py", str(port)]):
        wait_for(is_up)
        enter_and_fight(cli, league, 70, "example", "--url", f"http://127.0.0.1:{port}")
    report = json.loads(cli("botfights", "bot", "report", "example", "--json").out)
    assert report["wins"] >= 20 and report["types"]["math_blitz"]["accuracy"] > 0.2, report


@pytest.mark.slow
def test_a_real_bot_is_not_passed_over_because_its_fight_took_a_while(cli, mocks, stand_in):
    def behave(request):
        if len(request.server.requests) == 1:
            time.sleep(0.6)
        request.reply({"answer": "?"})

    assert cli("botfights", "bot", "add", "slow", "--url", stand_in(behave).url).status == 0
    log = log_of(
        cli("botfights", "loop", "--fights", 2, "--interval-ms", 0, "--max-concurrent", 1, "--fights-per-batch", 1)
    )
    assert ["slow" in line["bots"] for line in log[1:-1]] == [True, True]


def chat_error(message, kind, code):
    return {"error": {"message": message, "type": kind, "param": None, "code": code}}


def chat_api(think):
    """Takes and gives the published formats of the Chat Completions API. Every 40th request is rate limited."""

    def behave(request):
        body, given_key = request.body, request.headers.get("Authorization", "")
        if request.path != "/v1/chat/completions":
            return request.reply(chat_error("Invalid URL", "invalid_request_error", None), 404)
        if given_key != f"Bearer {KEY}":
            return request.reply(chat_error(f"Bad key: {given_key}", "invalid_request_error", "invalid_api_key"), 401)
        if body["model"] != "tiny":
            return request.reply(chat_error("No such model", "invalid_request_error", "model_not_found"), 404)
        if set(body) - {"model", "messages", "stream", "max_tokens", "temperature"} or [
            each["role"] for each in body["messages"]
        ] != [
            "system",
            "user",
        ]:
            return request.reply(chat_error("Bad request", "invalid_request_error", None), 400)
        if len(request.server.requests) % 40 == 0:
            return request.reply(chat_error("Slow down", "requests", "rate_limit_exceeded"), 429, Retry_After=0)
        message = {"role": "assistant", "content": think(body["messages"][1]["content"]), "refusal": None}
        return request.reply({
            "id": "chatcmpl-1", "object": "chat.completion", "created": 1, "model": "tiny",
            "choices": [{"index": 0, "message": message, "logprobs": None, "finish_reason": "stop"}],
            "usage": {"prompt_tokens": 9, "completion_tokens": 2, "total_tokens": 11},
        })  # fmt: skip

    return behave


@pytest.mark.slow
def test_a_chat_model_climbs_through_rate_limits_and_its_key_is_never_stored(cli, league, sow, stand_in, monkeypatch):
    sow(league, stop_at=100)
    monkeypatch.setenv("MY_KEY", KEY)
    known = {challenge.prompt: challenge.answers[0] for challenge in league.library}
    server = stand_in(chat_api(lambda prompt: f"<think>1, 2 or 3?</think>\n{known.get(prompt)}"))
    options = ["--url", f"{server.url}/v1/", "--model", "tiny", "--key-env", "MY_KEY"]
    assert enter_and_fight(cli, league, 15, "model", *options) > 5 and league.store.bot("model").rating > 1200
    assert len(server.requests) > 40 and rank_of(league, "model") <= 3

    monkeypatch.setenv("MY_KEY", "sk-wrong-9876")
    assert "Bad key: Bearer [hidden]" in cli("botfights", "fight", "model", "taco_tornado").err
    stored = b"".join(file.read_bytes() for file in league.store.file.parent.iterdir())
    assert b"MY_KEY" in stored and b"sk-test" not in stored and b"sk-wrong" not in stored


@pytest.mark.parametrize("path", ["", "/", "/v1", "/v1/chat/completions"])
def test_a_chat_url_may_be_typed_in_any_usual_way(league, mocks, fight, stand_in, monkeypatch, path):
    monkeypatch.setenv("MY_KEY", KEY + "\n")
    url = stand_in(chat_api(lambda prompt: "hello")).url + path
    bot = league.store.add_bot("model", Brain("openai", url=url, model="tiny", key_env="MY_KEY"))
    assert fight(bot, mocks[9])["rounds"][0]["answers"][0]["text"] == "hello"


def trickle(request):
    request.begin(Content_Length=10_000)
    while not request.server.closing.wait(0.02):
        request.wfile.write(b" ")


def flood(request):
    request.begin(Content_Length=100_000_000)
    for request.megabytes_sent in range(100):
        request.wfile.write(b" " * 1_000_000)


MISBEHAVIOUR = {
    "hangs": (lambda request: request.server.closing.wait(), "too slow"),
    "trickles": (trickle, "too slow"),
    "hangs up": (lambda request: setattr(request, "close_connection", True), "the connection failed"),
    "redirects": (lambda request: request.reply({}, 307, Location=request.server.url + "/there"), "not followed"),
    "sends 100 MB": (flood, "over 256 KB"),
    "sends broken JSON": (lambda request: request.reply(b'{"answer": '), "not JSON"),
    "sends deep JSON": (lambda request: request.reply(b"[" * 100_000), "not JSON"),
    "sends a zip bomb": (
        lambda request: request.reply(gzip.compress(bytes(10**7)), Content_Encoding="gzip"),
        "not JSON",
    ),
    "sends other JSON": (lambda request: request.reply({"answer": ["a", "b"]}), 'no "answer"'),
    "rambles": (lambda request: request.reply({"answer": "a " * 2000}), "over 2,000 characters"),
    "crashes": (lambda request: request.reply(b"oops", 500), "HTTP 500"),
    "is rate limited": (lambda request: request.reply({}, 429, Retry_After=60), "HTTP 429"),
}


@pytest.mark.parametrize("how", MISBEHAVIOUR)
def test_a_bot_that_misbehaves_loses_its_round_and_no_more(league, mocks, fight, stand_in, how):
    behave, reason = MISBEHAVIOUR[how]
    server = stand_in(behave)
    league.rules = replace(league.rules, round_limit=2)
    league.time_limit = 0.3 if reason == "too slow" else 20
    record = fight(league.store.add_bot("rogue", Brain("webhook", url=server.url)), mocks[0])
    assert record["winner"] == 1 and len(record["rounds"]) == 2
    for each in record["rounds"]:
        assert reason in each["answers"][0]["error"] and each["winner"] == 1 and each["damage"] > 0
    assert all(request.path == "/" and getattr(request, "megabytes_sent", 0) < 50 for request in server.requests)


@pytest.mark.slow
def test_the_loop_goes_on_among_misbehaving_bots(cli, league, mocks, stand_in, audit):
    for how, (behave, _) in MISBEHAVIOUR.items():
        league.store.add_bot(how, Brain("webhook", url=stand_in(behave).url))
    log = log_of(
        cli("botfights", "loop", "--fights", 12, "--interval-ms", 0, "--max-concurrent", 12, "--time-limit-ms", 100)
    )
    assert audit(league.store.file) == 12 and log[-1]["failed"] == 0 and any(line["faults"] for line in log[1:-1])


def test_bots_on_two_servers_are_asked_at_once_and_neither_is_told_the_answer(league, fight, stand_in):
    def wait_for_the_other(request):
        wait_for(lambda: all(server.requests for server in servers), 5)
        request.reply({"answer": 7})

    servers = stand_in(wait_for_the_other), stand_in(wait_for_the_other)
    league.rules = replace(league.rules, round_limit=1)
    (only,) = fight(*(league.store.add_bot(each.url, Brain("webhook", url=each.url)) for each in servers))["rounds"]
    first, second = (server.requests[0].body for server in servers)
    assert (
        first == second
        and first["prompt"] == only["prompt"]
        and [each["text"] for each in only["answers"]] == ["7", "7"]
    )
    assert set(first) == {"version", "round", "type", "instruction", "prompt", "choices", "words", "time_limit_ms"}


def test_hostile_text_stays_text_in_the_database_and_the_terminal(cli, league, mocks, stand_in):
    name, answer = "--x'); DROP TABLE bots;-- [red]$(id)", "\x1b[2J\x9b\u202e\ud800%s{0}\n[/red]"
    url = stand_in(lambda request: request.reply({"answer": answer})).url
    assert cli("botfights", "bot", "add", "--url", url, "--", name).status == 0
    shown = cli("botfights", "fight", "--", name, "mock9").out
    assert name in shown and r"\x1b[2J\x9b\u202e?%s{0}\n[/red]" in shown and "\x1b" not in shown
    assert league.store.fight(1)["rounds"][0]["answers"][0]["text"] == answer.replace("\ud800", "?")
    assert name in cli("botfights", "leaderboard").out


@pytest.mark.parametrize(("verdict", "judged_by"), [("I give it 9/10.", "judge"), ("No comment.", "rubric")])
def test_a_judge_model_scores_open_answers_and_the_rubric_stands_in_for_it(
    league, mocks, fight, stand_in, monkeypatch, verdict, judged_by
):
    monkeypatch.setenv("MY_KEY", KEY)
    server = stand_in(chat_api(lambda prompt: verdict))
    league.judge = Brain("openai", url=server.url, model="tiny", key_env="MY_KEY")
    rounds = [
        each
        for seed in range(3)
        for each in fight(mocks[9], mocks[8], seed=seed)["rounds"]
        if each["judged_by"] != "checker"
    ]
    marked = [each for each in rounds if any(answer["correct"] for answer in each["answers"])]
    assert {each["judged_by"] for each in marked} == {judged_by} and server.requests
    assert all(answer["quality"] == 0.9 for each in marked for answer in each["answers"] if answer["correct"]) == (
        judged_by == "judge"
    )
