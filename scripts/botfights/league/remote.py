"""Bots that are reached over HTTP. Whatever one does, it gives a reply within the time limit."""

import asyncio
import json
import os
import re
import time
from typing import Any

import httpx

from scripts.botfights.league.bot import Brain, Reply
from scripts.botfights.league.challenges.checking import MAX_REPLY

PROTOCOL_VERSION = 1
MAX_BODY = 256 * 1024

_USUAL_WAIT = 1.0  # After a 429 that does not say how long.
_LEAST_WAIT = 0.1
_THINKING = re.compile(r"\A.*</think>", re.DOTALL)


class _Fault(Exception):
    """Its message goes into the public record, so it never quotes the bot's server, which might quote the key."""


def new_client() -> httpx.AsyncClient:
    # Compression is declined, since a small body could unpack into a huge one. No proxy is used for this machine.
    return httpx.AsyncClient(
        headers={"Accept-Encoding": "identity", "User-Agent": "botfights"},
        follow_redirects=False,
        timeout=None,
        limits=httpx.Limits(max_connections=None, max_keepalive_connections=0),
        mounts=dict.fromkeys(["all://127.0.0.1", "all://localhost", "all://[::1]"]),
    )


async def ask(client: httpx.AsyncClient, brain: Brain, question: dict[str, Any]) -> Reply:
    """`question` is the body that a webhook gets. A chat model gets its `instruction` and `prompt`."""
    began, text, error = time.monotonic(), "", ""
    limit = question["time_limit_ms"] / 1000
    try:
        async with asyncio.timeout(limit):
            if brain.kind == "webhook":
                body = await _post(client, brain, brain.url, {"version": PROTOCOL_VERSION, **question}, began + limit)
                text = _webhook_answer(body)
            else:
                text = _chat_answer(await _post(client, brain, *_chat_request(brain, question), began + limit))
        if len(text := text.encode(errors="replace").decode().strip()) > MAX_REPLY:
            raise _Fault(f"an answer of over {MAX_REPLY:,} characters")
    except TimeoutError:
        error = "too slow"
    except _Fault as fault:
        error = str(fault)
    except httpx.ConnectError:
        error = "could not connect"
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as failure:
        error = f"the connection failed ({type(failure).__name__})"
    return Reply("" if error else text, round(1000 * (time.monotonic() - began)), error)


async def _post(client: httpx.AsyncClient, brain: Brain, url: str, body: object, deadline: float) -> Any:
    if brain.key_env and not os.environ.get(brain.key_env):
        raise _Fault("its key's environment variable is not set")
    headers = {"Authorization": f"Bearer {os.environ[brain.key_env].strip()}"} if brain.key_env else {}
    while True:
        async with client.stream("POST", url, json=body, headers=headers) as response:
            if response.status_code != httpx.codes.TOO_MANY_REQUESTS:
                return await _read_json(response)
            asked_for = re.fullmatch(r"\d+(\.\d+)?", response.headers.get("Retry-After", ""))
        wait = max(_LEAST_WAIT, float(asked_for[0]) if asked_for else _USUAL_WAIT)
        if time.monotonic() + wait >= deadline:
            raise _Fault("HTTP 429: rate limited")
        await asyncio.sleep(wait)


async def _read_json(response: httpx.Response) -> Any:
    if not response.is_success:
        reason = (
            "redirects are not followed"
            if response.is_redirect
            else httpx.codes.get_reason_phrase(response.status_code)
        )
        raise _Fault(f"HTTP {response.status_code}: {reason}")
    content = bytearray()
    async for chunk in response.aiter_raw():
        content += chunk
        if len(content) > MAX_BODY:
            raise _Fault(f"a reply of over {MAX_BODY // 1024} KB")
    try:
        return json.loads(content)
    except (ValueError, RecursionError):
        raise _Fault("the reply is not JSON") from None


def _webhook_answer(body: Any) -> str:
    match body:
        case {"answer": str(text)}:
            return text
        case {"answer": int() | float() as value}:
            return json.dumps(value)
    raise _Fault('the reply has no "answer"')


def _chat_request(brain: Brain, question: dict[str, Any]) -> tuple[str, object]:
    """The URL may be the server's root, its /v1, or the whole endpoint."""
    url = httpx.URL(brain.url)
    path = (url.path.rstrip("/") or "/v1").removesuffix("/chat/completions") + "/chat/completions"
    messages = [{"role": "system", "content": question["instruction"]}, {"role": "user", "content": question["prompt"]}]
    return str(url.copy_with(path=path)), {"model": brain.model, "messages": messages, "stream": False}


def _chat_answer(body: Any) -> str:
    match body:
        case {"choices": [{"message": {"content": str(text)}}, *_]}:
            return _THINKING.sub("", text)
    raise _Fault("the reply has no choices[0].message.content")
