"""Who wins a round, and how hard they hit."""

import random
from typing import NamedTuple

from scripts.botfights.league.record import Answer, Blow
from scripts.botfights.league.rules import Modifier

CLEAN_HIT = 20  # Right against wrong, or against no answer.
EDGE_HIT = 12  # Both are right. The margin adds up to the difference from a clean hit.
GLANCING_HIT = 10  # Wrong against no answer.
CRIT = 1.5
CRIT_MARGIN = 0.5
DODGE_MARGIN = 0.06
LOW_GRAVITY_DODGE_MARGIN = 0.25
FIRE_PER_WIN = 0.25
PER_LEVEL = 0.1
CHAOS = 0.5, 2.0
ICE_TIME = 1.5


class Setting(NamedTuple):
    modifier: Modifier = "none"
    by_quality: bool = False
    level: int = 1
    streaks: tuple[int, int] = (0, 0)  # Rounds that each has just won in a row.


def _standing(answer: Answer) -> int:
    return 2 if answer["correct"] else 0 if answer["error"] else 1


def _margin(better: float, worse: float) -> float:
    return (better - worse) / max(better, worse) if better != worse else 0.0


def score_round(answers: list[Answer], setting: Setting, rng: random.Random) -> Blow:
    standings = [_standing(answer) for answer in answers]
    if standings[0] == standings[1] < 2:
        return Blow(winner=None, damage=0, crit=False, dodged=False)
    first, second = answers
    # A lead is the first bot's margin, from -1 to 1: 0.5 is half the time, or twice the quality.
    speed_lead = _margin(second["ms"], first["ms"]) * (0.5 if setting.modifier == "ice_slow" else 1)
    lead = (setting.by_quality and _margin(first["quality"], second["quality"])) or speed_lead
    dodged = False
    if standings[0] != standings[1]:
        winner = standings.index(max(standings))
        damage: float = CLEAN_HIT if answers[winner]["correct"] else GLANCING_HIT
        crit = answers[winner]["correct"] and speed_lead * (1 - 2 * winner) > CRIT_MARGIN
    elif lead:
        winner, damage, crit = int(lead < 0), EDGE_HIT + (CLEAN_HIT - EDGE_HIT) * abs(lead), abs(lead) > CRIT_MARGIN
        dodged = abs(lead) < (LOW_GRAVITY_DODGE_MARGIN if setting.modifier == "gravity_low" else DODGE_MARGIN)
    else:
        return Blow(winner=None, damage=0, crit=False, dodged=False)
    damage *= (CRIT if crit else 1) * (1 + PER_LEVEL * (setting.level - 1))
    match setting.modifier:
        case "fire_boost":
            damage *= 1 + FIRE_PER_WIN * setting.streaks[winner]
        case "double_damage":
            damage *= 2
        case "chaos_mode":
            damage *= rng.uniform(*CHAOS)
    return Blow(winner=winner, damage=0 if dodged else round(damage), crit=crit, dodged=dodged)
