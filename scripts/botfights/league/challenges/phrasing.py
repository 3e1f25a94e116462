"""Finds the answer inside a reply, as people and models phrase one."""

import re
import unicodedata
from functools import lru_cache

FIXED_FORM = 'End your reply with one line of the form "Answer: ...".'

_LABELLED = re.compile(r"(?im)^[\W_]*(?:final )?answer[*_ ]*(?::[*_\s]*|\n\s*)(\S.*)$")
_BOXED = re.compile(r"\\boxed\{((?:[^{}]|\{[^{}]*\})*)\}")
_STATED = re.compile(
    r"\b(?:answer|solution|guess)(?: to [^.:\n]{1,80}?)?(?: would be\b| must be\b| is\b|'s\b| ?:)[:\s]*"
)
_SENTENCE = re.compile(r"(?:[^.!?…;\n]|[.!?…;]+(?=[^\s\"'.!?]))+[.!?…;\"']*")
_EXPLANATION = re.compile(r"\b(?:because|since)\b|, (?:which|as|not|it|they)\b| [-–—] |—|\(")
_ANOTHER_GUESS = re.compile(r"^\W*(?:or|maybe|perhaps|possibly|alternatively|could also|might also|otherwise)\b")
_RETRACTION = re.compile(
    r"\b(?:wait,? no|no,? wait|actually,? no|on (?:reflection|second thoughts?)|scratch that|correction)\b\W*"
)
_THEREFORE = re.compile(
    r"(?:^|, |\band )(?:so|therefore|thus|hence)\b(?! (?:that|many|much|far)\b)|\b(?:therefore|thus)\b"
)
_WORD = re.compile(r"[^\W_]+")
_PAST = {"eaten": "ate", "eat": "ate", "stolen": "stole", "taken": "took", "broken": "broke", "win": "won"}

ARTICLES = frozenset(["a", "an", "the"])
NEGATIONS = frozenset(["not", "isnt", "never", "neither", "nor", "arent", "wasnt", "cant", "cannot", "dont", "doesnt"])
FILLER = ARTICLES | frozenset(
    """it its that thats this is are was be would must should i im id you youre your my me we they theyre think
    guess say believe am answer final word missing blank phrase definitely obviously clearly probably surely simply just
    course of to in on with go going pick choose sure ok okay well hmm oh ah lol easy too next done classic
    called known as means spells one so here heres please thanks correct right certainly actually duh""".split()  # noqa: SIM905
)
PLEASANTRIES = frozenset(
    """what fun great good nice interesting tricky clever riddle question puzzle love like let lets solve see help
    can happy glad hope helps enjoy step by out work figure hello hi there""".split()  # noqa: SIM905
)


@lru_cache(maxsize=512)
def plain(text: str) -> str:
    """Lower case, with no accents, Markdown, LaTeX or typographic quotes."""
    text = text.casefold().replace("’", "'").replace("−", "-").replace("“", '"').replace("”", '"')  # noqa: RUF001
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    text = re.sub(r"\\(?:text|mathrm|mathbf)\{([^{}]*)\}", r"\1", text)
    return re.sub(r"\*\*|__|`|\$|\\[()\[\]]", "", text).strip()


def labelled_answers(reply: str) -> list[str]:
    """What it gives in a fixed form: on a line that starts "Answer:", or in LaTeX's box."""
    found = _BOXED.findall(reply) or [line.strip().removesuffix("**") for line in _LABELLED.findall(reply)]
    return [each for each in found if each.strip(" .")]


def final_thoughts(text: str) -> str:
    """Plain text, from the last time that it takes something back."""
    rest = _RETRACTION.split(text)[-1]
    return rest if _WORD.search(rest) else text


def words_of(text: str) -> list[str]:
    """Of text that is already plain."""
    return _WORD.findall(text.replace("'", "").replace("&", " and "))


def sentences(text: str) -> list[str]:
    """Without its questions, such as an offer of more help, unless there is nothing else."""
    parts = [part.strip() for part in _SENTENCE.findall(text) if _WORD.search(part)]
    statements = [part for part in parts if not part.rstrip("\"'").endswith("?")]
    return [part.rstrip(".!?…;") for part in statements or parts]


def question_words(prompt: str) -> set[str]:
    """Those that tell what is being asked for, after the prompt's story."""
    parts = _SENTENCE.findall(plain(prompt))
    asking = [part for part in parts if "?" in part] or parts
    words = {word.removesuffix("s") for word in words_of(" ".join(asking[-1:]))} - FILLER - {"how", "many", "what", "i"}
    return words | {_PAST.get(word, word.removesuffix("ed")) for word in words}


def stated_answers(text: str) -> list[str]:
    """What follows each "the answer is", to the end of its sentence."""
    return [found[0].strip(" .!") for match in _STATED.finditer(text) if (found := _SENTENCE.search(text, match.end()))]


def inferred(sentence: str) -> str:
    """What follows its last "so" or "therefore", or nothing."""
    return parts[-1] if len(parts := _THEREFORE.split(sentence)) > 1 else ""


def without_explanation(sentence: str) -> str:
    head = _EXPLANATION.split(sentence, maxsplit=1)[0]
    return head if set(words_of(head)) - FILLER else sentence


def guesses_again(text: str) -> bool:
    """Whether a later sentence or bracket opens as a second guess does."""
    return any(_ANOTHER_GUESS.match(part) for part in re.split(r"[.!?\n;(—]| - ", text)[1:])
