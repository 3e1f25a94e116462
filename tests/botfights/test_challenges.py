import random
from collections import Counter

import pytest

from scripts.botfights.league.challenges.bank import Bank, prompt_key
from scripts.botfights.league.challenges.checking import check
from scripts.botfights.league.challenges.library import Library
from scripts.botfights.league.mock import mock_reply
from showdown import ProjectError

AT_LEAST = {
    "speed_blitz": 1200, "riddle": 500, "code_golf": 400, "roast_battle": 600, "hallucination": 800,
    "token_economy": 500, "creative_writing": 400, "math_blitz": 1500, "trap_card": 600, "meme_knowledge": 500,
    "emoji_translate": 400, "debate": 300, "fill_the_blank": 400, "reverse_engineer": 300, "survival": 500,
}  # fmt: skip


@pytest.fixture(scope="module")
def library(resources):
    return Library.load(resources)


def test_there_are_enough_distinct_prompts_of_each_type_and_origin(library):
    distinct = {" ".join(challenge.prompt.lower().split()): challenge for challenge in library}.values()
    counts, written = (
        Counter(each.type for each in distinct),
        Counter(each.type for each in distinct if not each.template),
    )
    assert len(distinct) == library.counts()["challenges"] == len(list(library)) >= 10_000
    assert all(counts[kind] >= least and written[kind] >= 50 for kind, least in AT_LEAST.items())
    assert written.total() >= 1500 and written["riddle"] >= 300
    assert max(Counter(each.template for each in distinct if each.template).values()) <= 100


@pytest.mark.parametrize("kind", AT_LEAST)
def test_every_stored_answer_passes_and_wrong_and_empty_ones_fail(library, kind):
    assert list(Library([library.banks[kind]]).faults()) == []


@pytest.mark.parametrize("every", [40, pytest.param(1, marks=pytest.mark.slow)])
def test_what_mock_bots_say_is_marked_as_they_mean_it(library, league, every):
    misjudged, unlucky = [], random.Random(0)
    unlucky.random = lambda draw=unlucky.random: 0.05 + 0.95 * draw()  # Above the weakest bot's chance of knowing.
    for challenge in list(library)[::every]:
        if check(
            challenge, (wrong := mock_reply(0, challenge, library.banks[challenge.type], league.rules, unlucky).text)
        ).correct:
            misjudged.append((wrong, challenge.prompt))
        if challenge.words:
            meant = [line.replace("{}", " and ".join(challenge.words)) for line in league.rules.ad_libs]
        else:
            is_golf = challenge.inputs or challenge.digits
            meant = [] if is_golf else [padding.replace("{}", challenge.answers[0]) for padding in league.rules.padding]
        misjudged += [(reply, challenge.prompt) for reply in meant if not check(challenge, reply).correct]
    assert not misjudged, "\n".join(map(str, misjudged[:40]))


def test_a_better_mock_is_faster_and_more_often_right_at_every_type(library, league):
    def figures(skill, kind):
        rng = random.Random(0)
        asked = [library.draw(kind, 3, rng) for _ in range(40)]
        replies = [mock_reply(skill, each, library.banks[kind], league.rules, rng) for each in asked]
        return sum(check(each, reply.text).correct for each, reply in zip(asked, replies, strict=True)), sum(
            reply.ms for reply in replies
        )

    for kind in AT_LEAST:
        (weak_right, weak_ms), (strong_right, strong_ms) = figures(0.2, kind), figures(0.9, kind)
        assert weak_right < 15 < 22 < strong_right and strong_ms < weak_ms / 3


def test_survival_gets_harder_as_a_fight_goes_on(library):
    assert [library.draw("survival", level, random.Random()).level for level in range(1, 6)] == [1, 2, 3, 4, 5]


BANK = """
    type: math_blitz
    instruction: Go.
    duds: Eh?
    taunts: Ha.
    lists: {pets: [{name: ant, legs: 6}, {name: cat, legs: 4}]}
    templates:
      - {prompt: "{n} of {an(pet.name)}", slots: {pet: pets, n: 2..3}, answer: "{n * pet.legs}", count: 4}
    """


@pytest.fixture
def bank(project, resources):
    from showdown.scene.project import Project

    return lambda text: Project(project({"assets/bank.yaml": text})).load_asset(Bank, "bank.yaml")


def test_a_template_computes_its_answers(bank):
    made = {prompt_key(each.prompt): each.answers for each in bank(BANK).challenges}
    assert made == {"2ofanant": ("12",), "3ofanant": ("18",), "2ofacat": ("8",), "3ofacat": ("12",)}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("count: 4", "count: 5", "only 4 different prompts"),
        ("count: 4", "count: 101", r"bank.yaml:7:\d+: expected a number from 1 to 100"),
        ("pet: pets", "pet: pest", "'pest' is neither a range"),
        ("pet.legs", "pet.arms", "KeyError: 'arms'"),
        ("pet.legs", "open('x')", "is not allowed"),
        ("math_blitz", "maths_blitz", "did you mean 'math_blitz'"),
    ],
)
def test_a_faulty_bank_says_what_is_wrong(bank, old, new, message):
    with pytest.raises(ProjectError, match=message):
        bank(BANK.replace(old, new))
