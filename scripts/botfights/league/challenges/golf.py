"""Checks a golfed expression, by working it out in the bounded evaluator."""

import re

from scripts.botfights.league.challenges.challenge import Challenge
from scripts.botfights.league.challenges.formula import Functions, compile_formula

_FUNCTIONS: Functions = {"abs": abs, "min": min, "max": max, "int": int}
_QUOTED = re.compile(r"```(?:\w+\n)?(.+?)```|`([^`]+)`", re.DOTALL)
_LEAD_IN = re.compile(r"^(?:.*answer(?: is)?:?|(?:\w+ *= *)?lambda x *:|return\b|f\(x\) *=)", re.IGNORECASE)


def expression_in(reply: str) -> str:
    """A code block if there is one. Several different ones are several guesses, and give nothing."""
    matches = list(_QUOTED.finditer(reply))
    first, *others = (
        [match[1].strip() for match in matches if match[1]] or [match[2].strip() for match in matches] or [reply]
    )
    # An explanation quotes parts of the expression.
    if re.search(r"`\W*or\W*`", reply) or any(other.replace(" ", "") not in first.replace(" ", "") for other in others):
        return ""
    return _LEAD_IN.sub("", first.strip().partition("\n\n")[0]).strip().removesuffix(".")


def golf_quality(challenge: Challenge, reply: str) -> float:
    """0 if it is wrong, a half at the stored answer's length, and more for a shorter one. Spaces are free."""
    expression, (low, high) = expression_in(reply), challenge.inputs or (0, 0)
    if challenge.digits and not set(re.sub(r"[\W_]", "", expression)) <= set(challenge.digits):
        return 0.0
    try:
        theirs, ours = (compile_formula(text, _FUNCTIONS) for text in (expression, challenge.answers[0]))
        if any(theirs({"x": x} if challenge.inputs else {}) != ours({"x": x}) for x in range(low, high + 1)):
            return 0.0
    except ValueError:
        return 0.0
    par, strokes = (len("".join(text.split())) for text in (challenge.answers[0], expression))
    return par / (par + strokes)
