"""The manual's table. The suite plays a seed or two of each row, and the slow run all fifty."""

import pytest

from duelists import BLIND, BOTS, play, search, unavoidable_hits, watch_attacks

PERSON, AUTOPLAY = BOTS


def shares(scene, style):
    results = []
    for seed in range(50):
        results.append(play(scene, style, seed))
        scene.close()
    return sum(each.won for each in results) / 50, sum(each.knocked_out for each in results) / 50


@pytest.mark.parametrize("style", BLIND)
def test_blind_play_loses(scene, style):
    assert not play(scene, style, seed=0).won


def test_the_autoplay_bot_knocks_him_out(scene):
    assert play(scene, AUTOPLAY, seed=0).knocked_out


def test_no_volley_leaves_a_place_with_no_way_out(scene):
    unfair, volleys = search(scene, seed=0, ticks_each=200)
    assert not unfair and volleys > 10


def test_the_search_finds_unavoidable_hits_once_he_stops_checking(scene, monkeypatch):
    game = scene("mog/duel")
    monkeypatch.setitem(type(game.node("Fight")).attack.__globals__, "is_fair", lambda *_: True)
    assert unavoidable_hits(watch_attacks(game, [20], 600))[0]


@pytest.mark.slow
@pytest.mark.parametrize("style", BLIND)
def test_blind_play_wins_at_most_a_tenth_of_runs(scene, style):
    assert shares(scene, style)[0] <= 0.1


@pytest.mark.slow
def test_a_bot_with_a_persons_faults_usually_wins_and_seldom_finishes(scene):
    won, knocked_out = shares(scene, PERSON)
    assert 0.5 <= won <= 0.8 and knocked_out < 0.3


@pytest.mark.slow
def test_the_autoplay_bot_nearly_always_wins(scene):
    assert shares(scene, AUTOPLAY)[0] >= 0.96


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(50))
def test_no_seed_has_an_unavoidable_hit(scene, seed):
    assert search(scene, seed, ticks_each=200)[0] == []
