"""What a real chat model needs for a fair fight, and the commands for whoever enters one."""

import csv
import io
import json
import socket
import time
from dataclasses import replace

import pytest

from scripts.botfights.league import chat, judging
from scripts.botfights.league.bot import Brain
from scripts.botfights.league.errors import Conflict, NoContest


def say(request, content):
    request.reply({"choices": [{"message": {"role": "assistant", "content": content}, "finish_reason": "stop"}]})


@pytest.fixture
def enter(league, stand_in):
    """Enters chat models that share a server, and gives the server."""

    def add(behave, *names):
        server = stand_in(behave)
        for name in names or ["model"]:
            league.store.add_bot(name, Brain("openai", url=server.url, model=name))
        return server

    return add


@pytest.fixture
def knows_all(league):
    known = {challenge.prompt: challenge.answers[0] for challenge in league.library}
    return lambda request: say(request, f"Let me see.\nAnswer: {known.get(request.body['messages'][1]['content'])}")


@pytest.mark.parametrize(
    ("status", "body"),
    [(404, {"error": {"message": "try pulling it"}}), (401, {"error": "try pulling it"}), (400, b"try pulling it")],
)
@pytest.mark.sampled(3)
def test_a_set_up_error_is_no_contest_and_quotes_the_server(cli, league, mocks, enter, status, body):
    enter(lambda request: request.reply(body, status))
    for command in (["fight", "model", "mock1"], ["bot", "test", "model"], ["tournament", "mock1", "model"]):
        outcome = cli("botfights", *command)
        assert outcome.status == 1 and "model cannot be asked" in outcome.err and "try pulling it" in outcome.err
    assert league.store.fight_count() == 0


def test_a_server_that_is_down_is_no_contest(league, mocks, fight):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        bot = league.store.add_bot("gone", Brain("webhook", url=f"http://127.0.0.1:{deaf.getsockname()[1]}"))
        with pytest.raises(NoContest, match="could not connect"):
            fight(bot, mocks[0])
    assert league.store.bot("gone").fights == 0


def test_each_model_on_a_shared_server_is_loaded_before_its_clock_starts_and_is_asked_alone(league, fight, enter):
    loaded, inside, most = [], [], []

    def behave(request):
        inside.append(request)
        request.had_to_load = loaded[-1:] != [request.body["model"]]
        loaded.append(request.body["model"])
        time.sleep(0.01)
        most.append(len(inside))
        inside.remove(request)
        say(request, "no idea")

    server = enter(behave, "first", "second")
    league.rules = replace(league.rules, round_limit=3)
    prompts = {each["prompt"] for each in fight(*league.store.bots())["rounds"]}
    timed = [each for each in server.requests if each.body["messages"][1]["content"] in prompts]
    assert len(timed) == 6 and not any(each.had_to_load for each in timed) and max(most) == 1
    assert all(each.body["max_tokens"] == chat.USUAL_MAX_TOKENS for each in timed)


def test_a_real_bot_is_set_nothing_open_ended_without_a_judge(league, mocks, fight, enter):
    enter(lambda request: say(request, "no idea"))
    rounds = [each for seed in range(3) for each in fight(league.store.bot("model"), mocks[0], seed=seed)["rounds"]]
    assert {each["judged_by"] for each in rounds} == {"checker"}


@pytest.mark.parametrize(
    ("message", "answer"),
    [
        ({"content": "<think>41?</think>42"}, "42"),
        ({"content": "41?</think>\n42"}, "42"),
        ({"content": "[THINK]41?[/THINK]42"}, "42"),
        ({"content": "42", "reasoning_content": "41?"}, "42"),
        ({"content": [{"type": "thinking", "text": "41?"}, {"type": "text", "text": "42"}]}, "42"),
        ({"content": "<think>It may be 42"}, None),
        ({"content": None, "reasoning": "It may be 42"}, None),
    ],
)
def test_thinking_is_not_an_answer(message, answer):
    if answer:
        assert chat.answer_in({"choices": [{"message": message}]}) == answer
    else:
        with pytest.raises(ValueError, match="thought"):
            chat.answer_in({"choices": [{"message": message}]})


@pytest.mark.parametrize(
    "verdict", ["Score: 8", "**Score:** 8/10", "On a scale of 0 to 10, I give it an 8.", "1. Funny.\n2. Short.\n8/10"]
)
def test_a_judges_score_is_not_its_first_number(verdict):
    assert judging.score_in(verdict) == 0.8


@pytest.mark.parametrize("twin", ["ta\u200bco", "taco\ufe0f", "t\u0430co", "\uff54aco", "TACO", "taco\u3164"])
def test_names_that_look_alike_are_one_name(league, twin):
    first = league.store.add_bot("taco", Brain("mock"))
    with pytest.raises(Conflict):
        league.store.add_bot(twin, Brain("mock"))
    assert league.store.bot(twin) == first


def test_an_edit_reaches_the_request_and_a_test_rates_nothing(cli, league, enter, knows_all):
    server = enter(knows_all)
    tuning = ["--system-prompt", "Be brief.", "--temperature", 0, "--max-tokens", 77, "--time-limit-ms", 9000]
    assert "max_tokens: 77" in cli("botfights", "bot", "edit", "model", *tuning).out
    shown = cli("botfights", "bot", "test", "model", "--count", 2).out
    sent = server.requests[-1].body
    assert (sent["temperature"], sent["max_tokens"]) == (0, 77) and sent["messages"][0]["content"][:9] == "Be brief."
    assert all(each in shown for each in ("with 9 s", sent["messages"][0]["content"], "Let me see.", "2 of 2 right"))
    assert league.store.fight_count() == 0
    assert "temperature is from 0 to 2" in cli("botfights", "bot", "edit", "model", "--temperature", "nan").err
    assert "max_tokens" not in cli("botfights", "bot", "edit", "model", "--reset", "max-tokens").out


def test_a_test_fails_when_nothing_is_answered(cli, league, stand_in):
    league.store.add_bot("hook", Brain("webhook", url=stand_in(lambda request: request.reply({}, 500)).url))
    outcome = cli("botfights", "bot", "test", "hook")
    assert outcome.status == 1 and "HTTP 500" in outcome.err


def test_a_tournament_sets_all_the_same_challenges_and_its_csv_runs_nothing(
    cli, league, mocks, enter, knows_all, tmp_path, audit
):
    enter(knows_all, "=sharp")
    enter(lambda request: say(request, '=HYPERLINK("x");@SUM(1)'), "blunt")
    file, names = tmp_path / "answers.csv", ["blunt", "mock5", "=sharp"]
    table = json.loads(cli("botfights", "tournament", *names, "--papers", 2, "--csv", file, "--json").out)
    assert [(row["name"], row["wins"]) for row in table] == [("=sharp", 4), ("mock5", 2), ("blunt", 0)]
    assert audit(league.store.file) == 6

    rows = list(csv.DictReader(io.StringIO(file.read_text("utf-8-sig"))))
    asked = [[row["prompt"] for row in rows if row["bot"] == name] for name in ("blunt", "mock5", "'=sharp")]
    assert asked[0] == asked[1] == asked[2] and len(asked[0]) == 2 * league.rules.round_limit
    assert {row["text"] for row in rows if row["bot"] == "blunt"} == {"'=HYPERLINK(\"x\");'@SUM(1)"}

    report = json.loads(cli("botfights", "bot", "report", "blunt", "--json").out)
    assert report["overall"]["right"] == 0 and report["overall"]["asked"] == sum(
        each["asked"] for each in report["types"].values()
    )
    assert all(miss["reason"] for miss in report["wrong_answers"]) and 100 < report["uncertainty"] < 490
    assert "HYPERLINK" in cli("botfights", "bot", "report", "blunt").out


def test_a_tournaments_table_and_a_bots_test_have_the_judges_marks(cli, league, stand_in, tmp_path):
    for name in "ab":
        league.store.add_bot(name, Brain("mock", 1.0))
    judge, file = stand_in(lambda request: say(request, "Score: 0")), tmp_path / "a.csv"
    options = ["--judge-url", judge.url, "--judge-model", "judge", "--seed", 1]
    assert cli("botfights", "tournament", "a", "b", *options, "--papers", 2, "--csv", file).status == 0
    open_ended = [row for row in csv.DictReader(io.StringIO(file.read_text("utf-8-sig"))) if not row["expected"]]
    assert {row["correct"] for row in open_ended} == {"False"} and any("judge" in row["reason"] for row in open_ended)
    assert "the judge gave it 0" in cli("botfights", "bot", "test", "a", *options, "--count", 15).out
