"""How one bot has done."""

import statistics
from collections import defaultdict
from typing import Any

from scripts.botfights.league import elo
from scripts.botfights.league.bot import Bot
from scripts.botfights.league.record import Answer, Round
from scripts.botfights.league.store import Store

FIGHTS_READ = 200
MISSES_SHOWN = 20


def figures_of(answers: list[Answer]) -> dict[str, Any]:
    times = [answer["ms"] for answer in answers if not answer["error"]]
    right = sum(answer["correct"] for answer in answers)
    median = round(statistics.median(times)) if times else None
    return {
        "asked": len(answers),
        "right": right,
        "accuracy": round(right / max(1, len(answers)), 3),
        "median_ms": median,
    }


def reason_for(answer: Answer, played: Round) -> str:
    """Older records have only what was expected."""
    usual = f"the answer is {played['expected']}" if played["expected"] else "it was marked too low"
    return "" if answer["correct"] else answer["error"] or answer.get("reason", usual)


def report_on(store: Store, bot: Bot) -> dict[str, Any]:
    """From its latest fights."""
    by_type, misses, pairings = defaultdict[str, list[Answer]](list), [], []
    for record in store.records_of(bot, FIGHTS_READ):
        side = [fighter["name"] for fighter in record["fighters"]].index(bot.name)
        pairings.append((record["fighters"][side]["rating_before"], record["fighters"][1 - side]["rating_before"]))
        for played in record["rounds"]:
            by_type[played["type"]].append(answer := played["answers"][side])
            if not answer["correct"]:
                asked = {"fight": record["id"], "type": played["type"], "prompt": played["prompt"]}
                misses.append(asked | {"answer": answer["text"], "reason": reason_for(answer, played)})
    return bot.public() | {
        "uncertainty": round(elo.uncertainty(pairings)),
        "fights_read": len(pairings),
        "overall": figures_of([answer for answers in by_type.values() for answer in answers]),
        "types": {kind: figures_of(answers) for kind, answers in sorted(by_type.items())},
        "wrong_answers": misses[:MISSES_SHOWN],
    }
