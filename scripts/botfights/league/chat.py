"""The requests and replies of OpenAI's chat format, as its many servers speak it."""

import re
from typing import Any
from urllib.parse import urlsplit, urlunsplit

from scripts.botfights.league.bot import Brain
from scripts.botfights.league.challenges.checking import MAX_REPLY
from scripts.botfights.league.challenges.phrasing import FIXED_FORM

USUAL_MAX_TOKENS = 400

_TAG = "think|thinking|thought|reasoning"
# Some servers put the opening tag in the prompt, and a reply that runs out of tokens lacks the closing one.
_THINKING = re.compile(rf"(?is)<({_TAG})>.*?(?:</\1>|\Z)|\[THINK\].*?(?:\[/THINK\]|\Z)")
_OPENED_EARLIER = re.compile(rf"(?is)\A.*(?:</(?:{_TAG})>|<\|channel\|>final<\|message\|>)")


def endpoint_of(brain: Brain) -> str:
    """The URL may be the server's root, its /v1, or the whole endpoint."""
    url = urlsplit(brain.url)
    return urlunsplit(
        url._replace(path=(url.path.rstrip("/") or "/v1").removesuffix("/chat/completions") + "/chat/completions")
    )


def system_message(brain: Brain, question: dict[str, Any]) -> str:
    is_open = bool(question.get("words", True))
    return " ".join(filter(None, [brain.system_prompt, question["instruction"], "" if is_open else FIXED_FORM]))


def request_for(brain: Brain, question: dict[str, Any], limit_key: str) -> dict[str, Any]:
    messages = [
        {"role": "system", "content": system_message(brain, question)},
        {"role": "user", "content": question["prompt"]},
    ]
    body = {
        "model": brain.model,
        "messages": messages,
        "stream": False,
        limit_key: brain.max_tokens or USUAL_MAX_TOKENS,
    }
    return body if brain.temperature is None else body | {"temperature": brain.temperature}


def answer_in(body: Any) -> str:
    """Without any thinking, and with the middle of a very long one left out. Raises ValueError."""
    match body:
        case {"choices": [{"message": dict(message)} as choice, *_]}:
            content = message.get("content") or ""
        case _:
            raise ValueError("the reply has no choices[0].message.content")
    if isinstance(content, list):
        parts = (part for part in content if isinstance(part, dict) and part.get("type") in ("text", "output_text"))
        content = "".join(str(part.get("text", "")) for part in parts)
    text = _OPENED_EARLIER.sub("", _THINKING.sub("", str(content))).strip()
    if not text and choice.get("finish_reason") == "length":
        raise ValueError("it used all its tokens on thinking; give it more with `bot edit --max-tokens`")
    if not text and (content or message.get("reasoning_content") or message.get("reasoning")):
        raise ValueError("it thought, but gave no answer")
    half = MAX_REPLY // 2 - 2
    return text if len(text) <= MAX_REPLY else f"{text[:half]}\n…\n{text[-half:]}"
