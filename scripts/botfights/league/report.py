"""The league as text for a terminal. What bots have said or are called is never sent raw."""

from typing import Any

from scripts.botfights.league.bot import Bot, printable
from scripts.botfights.league.record import Record

_LONGEST_QUOTE = 200


def leaderboard_lines(bots: list[Bot], limit: int | None) -> list[str]:
    """Real bots are listed even when they are below the limit. Names come last, since their widths vary."""
    lines = [f"{'rank':>4} {'rating':>6} {'tier':>4} {'won':>5} {'lost':>5} {'drawn':>5}  {'kind':7}  name"]
    for rank, bot in enumerate(bots, 1):
        if limit is None or rank <= limit or bot.brain.kind != "mock":
            figures = f"{rank:4} {bot.rating:6.0f} {bot.tier:4} {bot.wins:5} {bot.losses:5} {bot.draws:5}"
            lines.append(f"{figures}  {bot.brain.kind:7}  {printable(bot.name)}")
    return lines


def fight_lines(record: Record) -> list[str]:
    names = [fighter["name"] for fighter in record["fighters"]]
    modifier = "" if record["modifier"] == "none" else f" ({record['modifier']})"
    lines = [f"Fight {record['id']}: {names[0]} against {names[1]}, arena {record['arena']}{modifier}"]
    for number, each in enumerate(record["rounds"], 1):
        lines += ["", f"{number}. [{each['type']}] {each['prompt']}"]
        for name, answer in zip(names, each["answers"], strict=True):
            said = answer["text"][:_LONGEST_QUOTE] + "…" * (len(answer["text"]) > _LONGEST_QUOTE)
            verdict = answer["error"] or ("right" if answer["correct"] else "wrong")
            lines.append(f"   {name} ({verdict}, {answer['ms']} ms): {said}")
        if each["expected"] and not all(answer["correct"] for answer in each["answers"]):
            lines.append(f"   Expected: {each['expected']}")
        if (winner := each["winner"]) is None:
            outcome = "No hit"
        elif each["dodged"]:
            outcome = f"{names[1 - winner]} dodges"
        else:
            outcome = f"{names[winner]} {'crits' if each['crit'] else 'hits'} for {each['damage']}"
        lines.append(f"   {outcome}. Health {each['health'][0]} to {each['health'][1]}.")
    result = "A draw" if record["winner"] is None else f"{names[record['winner']]} wins ({record['finish']})"
    changes = (
        f"{each['name']} {each['rating_before']:.0f} -> {each['rating_after']:.0f}" for each in record["fighters"]
    )
    return [printable(line) for line in (*lines, "", f"{result}. {', '.join(changes)}")]


def trial_lines(trial: dict[str, Any]) -> list[str]:
    request, answer = trial["request"], trial["answer"]
    verdict = answer["error"] or ("right" if answer["correct"] else f"wrong: {answer['reason']}")
    lines = [
        f"{request['round']}. [{request['type']}] with {request['time_limit_ms'] / 1000:g} s to answer",
        f"   Instruction: {request['instruction']}",
        f"   Prompt:      {request['prompt']}",
        f"   Reply:       {answer['text']}",
        f"   Verdict:     {verdict}, in {answer['ms']} ms",
    ]
    return [printable(line) for line in lines]


def _figures(row: dict[str, Any]) -> str:
    time = "-" if row["median_ms"] is None else f"{row['median_ms']} ms"
    return f"{row['accuracy']:8.0%} {row['asked']:6} {time:>9}"


_FIGURES = f"{'right':>8} {'asked':>6} {'median':>9}"


def report_lines(report: dict[str, Any]) -> list[str]:
    tally = "{wins} won, {losses} lost and {draws} drawn".format(**report)
    lines = [f"{report['name']} ({report['kind']}): rating {report['rating']:.0f} ± {report['uncertainty']}; {tally}"]
    if report["types"]:
        lines += ["", f"In its latest {report['fights_read']} fights:", f"{'':18}{_FIGURES}"]
        lines += [f"{kind:18}{_figures(row)}" for kind, row in (report["types"] | {"all": report["overall"]}).items()]
    for miss in report["wrong_answers"]:
        lines += ["", f"Fight {miss['fight']} [{miss['type']}] {miss['prompt']}"]
        lines += [f"   It said: {miss['answer'][:_LONGEST_QUOTE]}", f"   Wrong:   {miss['reason']}"]
    return [printable(line) for line in lines]


def standings_lines(rows: list[dict[str, Any]]) -> list[str]:
    lines = [f"{'won':>5} {'lost':>5} {'drawn':>5} {_FIGURES}  name"]
    return lines + [
        f"{row['wins']:5} {row['losses']:5} {row['draws']:5} {_figures(row)}  {printable(row['name'])}" for row in rows
    ]
