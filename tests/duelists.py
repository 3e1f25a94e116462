"""Ways to play MOG's duel, and a search for hits that no way of playing could avoid."""

from typing import NamedTuple

import numpy as np

LONGEST_RUN = 60 * 60 * 6  # ticks
PERSON = ["DuelBot:delay=0.25", "DuelBot:error=20"]


def to_and_fro(player, tree, way):
    return 1 if player.x <= 38 else -1 if player.x >= 502 else way or 1


def chase(player, tree, way):
    prizes = [prize for prize in tree.get_nodes_in_group("power_ups") if prize.y < player.y + 40]
    gap = max(prizes, key=lambda prize: prize.y).x - player.x if prizes else 0
    return 0 if abs(gap) < 6 else np.sign(gap)


BLIND = {
    "Standing still": lambda *_: 0,
    "Holding Left": lambda *_: -1,
    "Holding Right": lambda *_: 1,
    "Running to and fro": to_and_fro,
    "Chasing power-ups blindly": chase,
}
BOTS = {"A bot with 250 ms of delay and 20 px of error": PERSON, "The `--autoplay` bot": []}


class Result(NamedTuple):
    won: bool
    knocked_out: bool
    score: int
    seconds: float


def without_effects(game):
    game.tree.call_group("effects", "queue_free")
    return game


def play(scene, style, seed):
    """One run, up to its last life or the knock-out."""
    game = without_effects(scene("mog/duel", seed=seed, autoplay=style in BOTS, set=BOTS.get(style, [])))
    state, player, tree, way = game.node("/root/State"), game.node("Player"), game.tree, 0
    while state.lives and not state.knocked_out and tree.ticks < LONGEST_RUN:
        if style in BLIND:
            way = BLIND[style](player, tree, way)
            tree.input.hold_actions({"left" if way < 0 else "right": 1.0} if way else {})
        game.step()
    return Result(state.won, state.knocked_out, state.score, tree.time)


def watch_attacks(game, levels, ticks_each):
    """For each attack, the tick when it was first shown, and its node's place in each tick from then on.

    A player who cannot be hit runs about at random, for Androgenic to aim at.
    """
    player, tree, tracks, way = game.node("Player"), game.tree, {}, 0
    player.monitoring = player.get_node("NearMiss").monitoring = False
    for level in [*levels, None]:
        if level is None:
            game.node("Fight").set_physics_process(False)  # What is in the air comes down.
        else:
            game.node("/root/State").mog_level = level
            game.node("Fight").volleys = 0
        for _ in range(ticks_each if level is not None else 420):
            if tree.rng("test").random() < 0.03:
                way = tree.rng("test").choice([-1, 0, 1])
            tree.input.hold_actions({"left" if way < 0 else "right": 1.0} if way else {})
            game.step()
            for attack in tree.get_nodes_in_group("attacks"):
                tracks.setdefault(attack, (tree.ticks, []))[1].append(attack.position)
    return list(tracks.values())


def escapes(tracks, start, spare):
    """Tries every run of left, right and stay, from each half pixel of the floor. True where one is never hit."""
    places = np.linspace(38, 502, 929)
    left, right = (np.abs(places[:, None] - np.clip(places + way * 350 / 60, 38, 502)).argmin(0) for way in (-1, 1))
    hits = {}
    for shown, track in tracks:
        for tick, (x, y) in enumerate(track, shown):
            if tick >= start and abs(y - 787) < (115.6 + 31.2) / 2 + spare:
                hits.setdefault(tick, []).append(x)
    safe = np.ones(len(places), bool)
    for tick in range(max(hits, default=start), start - 1, -1):
        safe = safe | safe[left] | safe[right]
        for x in hits.get(tick, ()):
            safe &= np.abs(places - x) >= (60.8 + 39.2) / 2 + spare
    return safe


def unavoidable_hits(tracks, reaction_ticks=15):
    """The volleys after which some place, that had a way out with 2 px to spare, has none. And the number of all."""
    volleys, unfair = sorted({shown for shown, _ in tracks}), []
    for volley in volleys:
        known = [(shown, track) for shown, track in tracks if shown <= volley < shown + len(track)]
        before = escapes([each for each in known if each[0] < volley], volley + reaction_ticks, spare=2)
        too_soon = any(y > 700 for shown, track in known if shown == volley for _, y in track[:reaction_ticks])
        if too_soon or (before & ~escapes(known, volley + reaction_ticks, spare=0)).any():
            unfair.append(volley)
    return unfair, len(volleys)


def search(scene, seed, ticks_each=600):
    """Every phase, and three speeds of overtime."""
    game = without_effects(scene("mog/duel", seed=seed))
    return unavoidable_hits(watch_attacks(game, [0, 1, 2, 3, 4, 5, 6, 10, 20], ticks_each))
