"""Who fights."""

import os
import re
import unicodedata
from dataclasses import dataclass
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from scripts.botfights.league import elo
from scripts.botfights.league.errors import Invalid
from scripts.botfights.league.lookalikes import skeleton

Kind = Literal["mock", "webhook", "openai"]

MAX_NAME, MAX_SETTING, MAX_SYSTEM_PROMPT = 40, 2000, 8000
TUNING = ("system_prompt", "temperature", "max_tokens", "time_limit_ms")

_RANGES = {"temperature": (0, 2), "max_tokens": (1, 32_000), "time_limit_ms": (1, 3_600_000)}
_DIRECTION_CONTROLS = frozenset(["LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"])


class Reply(NamedTuple):
    text: str
    ms: int
    error: str = ""


@dataclass(frozen=True)
class Brain:
    """How a bot answers. None of it is shown to the public: a URL may hold a secret, and a skill is hidden."""

    kind: Kind
    skill: float = 0.5
    url: str = ""
    model: str = ""
    key_env: str = ""
    system_prompt: str = ""  # It goes before each challenge's instruction.
    temperature: float | None = None
    max_tokens: int | None = None
    time_limit_ms: int | None = None

    @staticmethod
    def from_settings(kind: Kind | None, skill: float, url: str, model: str, key_env: str) -> "Brain":
        """Without a kind, the settings that are given decide it."""
        return Brain(kind or ("openai" if model else "webhook" if url else "mock"), skill, url.strip(), model, key_env)

    def checked(self) -> "Brain":
        """Itself, or an error that says what to mend."""
        if not 0 <= self.skill <= 1:
            raise Invalid("a skill is from 0 to 1")
        if self.kind != "openai" and (self.system_prompt or (self.temperature, self.max_tokens) != (None, None)):
            raise Invalid("only a chat model takes a system prompt, a temperature or a token limit")
        if self.kind == "mock":
            if self.url or self.model or self.key_env or self.time_limit_ms is not None:
                raise Invalid("a mock bot takes no URL, model, key or time limit")
            return self
        for name, (low, high) in _RANGES.items():
            if (value := getattr(self, name)) is not None and not low <= value <= high:
                raise Invalid(f"{name} is from {low} to {high:,}")
        if len(self.system_prompt) > MAX_SYSTEM_PROMPT or re.search("[\ud800-\udfff]", self.system_prompt):
            raise Invalid(f"a system prompt is text of at most {MAX_SYSTEM_PROMPT:,} characters")
        _check_url(self.url)
        if bool(self.model) != (self.kind == "openai"):
            raise Invalid("an openai bot needs a model, and no other kind takes one")
        if len(self.model) > MAX_SETTING or printable(self.model) != self.model:
            raise Invalid("a model's name is plain text")
        # Many keys look like names, so only a variable that really exists is accepted. The value is never echoed.
        if self.key_env and not (
            re.fullmatch(r"[A-Za-z_]\w*", self.key_env, re.ASCII) and os.environ.get(self.key_env)
        ):
            raise Invalid("give the name of an environment variable that is set and holds the key, not the key itself")
        return self


@dataclass(frozen=True)
class Bot:
    id: int
    name: str
    brain: Brain
    rating: float = elo.START
    wins: int = 0
    losses: int = 0
    draws: int = 0
    last_fought: float = 0.0

    @property
    def fights(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def tier(self) -> int:
        return elo.tier_of(self.rating)

    def public(self) -> dict[str, object]:
        figures = {name: getattr(self, name) for name in ("rating", "tier", "fights", "wins", "losses", "draws")}
        return {"name": self.name, "kind": self.brain.kind, **figures}


def _check_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound or len(url) > MAX_SETTING or " " in url or printable(url) != url:
        raise Invalid(
            "this kind of bot needs a URL that starts with http:// or https://, such as http://127.0.0.1:8000"
        )
    if parts.username or parts.password:
        raise Invalid("a URL may not hold a password, since it is stored; name a key's environment variable instead")


def printable(text: str) -> str:
    """With anything that could steer a terminal, or reorder a line, written out as an escape."""
    return "".join(
        ascii(c)[1:-1]
        if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or unicodedata.bidirectional(c) in _DIRECTION_CONTROLS
        else c
        for c in text
    )


def clean_name(name: str) -> str:
    name = unicodedata.normalize("NFC", name.strip())
    if len(name) > MAX_NAME or not skeleton(name) or printable(name) != name:
        raise Invalid(f"a name has 1 to {MAX_NAME} characters that can be seen, and no control characters")
    return name


def name_key(name: str) -> str:
    """Names that look alike are the same name."""
    return printable(skeleton(name))
