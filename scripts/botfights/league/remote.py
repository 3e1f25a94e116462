"""Bots that are reached over HTTP. Whatever one does, it gives a reply within the time limit, or is no contest."""

import asyncio
import json
import math
import os
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import httpx

from scripts.botfights.league import chat
from scripts.botfights.league.bot import Brain, Reply, printable
from scripts.botfights.league.challenges.checking import MAX_REPLY
from scripts.botfights.league.errors import NoContest

PROTOCOL_VERSION = 1
MAX_BODY = 256 * 1024

_USUAL_WAIT = 1.0  # After a 429 that does not say how long.
_LEAST_WAIT = 0.1
_LONGEST_LOAD = 300.0
_STAYS_WARM = 60.0
_SET_UP_STATUSES = (401, 402, 403, 404, 405)
_WARM_UP = {"instruction": "This is a test of the connection.", "prompt": "Say OK."}


class _Fault(Exception):
    """Its message goes into the public record, so it never quotes the bot's server. `said` does."""

    def __init__(self, message: str, status: int = 0, said: str = "") -> None:
        super().__init__(message)
        self.status, self.said = status, said

    def no_contest(self, brain: Brain) -> NoContest:
        said = self.said
        secrets = [
            os.environ.get(brain.key_env, "").strip(),
            *(value for _, value in parse_qsl(urlsplit(brain.url).query)),
        ]
        for secret in filter(None, secrets):
            said = said.replace(secret, "[hidden]")
        return NoContest(printable(f'{self}. Its server says "{" ".join(said.split())[:300]}"' if said else str(self)))


@dataclass
class _Server:
    """It may have one slot, and room for one model."""

    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    model: str = ""
    used_at: float = -math.inf
    limit_key: str = "max_tokens"


class Caller:
    """Asks one question at a time of each server, so that no bot's time includes waiting for another's."""

    def __init__(self) -> None:
        # Compression is declined, since a small body could unpack into a huge one. No proxy is used for this machine.
        self._client = httpx.AsyncClient(
            headers={"Accept-Encoding": "identity", "User-Agent": "botfights"},
            follow_redirects=False,
            timeout=None,
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=0),
            mounts=dict.fromkeys(["all://127.0.0.1", "all://localhost", "all://[::1]"]),
        )
        self._servers: defaultdict[tuple[str, int | None], _Server] = defaultdict(_Server)

    async def close(self) -> None:
        await self._client.aclose()

    async def ask(self, brain: Brain, question: dict[str, Any]) -> Reply:
        """`question` is the body that a webhook gets. Raises NoContest."""
        url = urlsplit(brain.url)
        server = self._servers["localhost" if url.hostname in ("127.0.0.1", "::1") else url.hostname or "", url.port]
        async with server.turn:
            if brain.kind == "openai" and (
                server.model != brain.model or time.monotonic() - server.used_at > _STAYS_WARM
            ):
                await self._warm_up(server, brain)
            began, text, error = time.monotonic(), "", ""
            try:
                text = await self._answer(server, brain, question)
            except _Fault as fault:
                if fault.status in _SET_UP_STATUSES or fault.status < 0:
                    raise fault.no_contest(brain) from None
                error = str(fault)
            server.used_at = time.monotonic()
            return Reply(text, round(1000 * (server.used_at - began)), error)

    async def _warm_up(self, server: _Server, brain: Brain) -> None:
        """A server may load a model only when asked, and give up if the caller does."""
        server.model, deadline = "", time.monotonic() + _LONGEST_LOAD
        while not server.model:
            try:
                body = chat.request_for(replace(brain, max_tokens=16), _WARM_UP, server.limit_key)
                await self._post(brain, chat.endpoint_of(brain), body, deadline)
                server.model = brain.model
            except _Fault as fault:
                if server.limit_key == "max_tokens" and "max_completion_tokens" in fault.said:
                    server.limit_key = "max_completion_tokens"
                elif fault.status == 503 and "loading" in fault.said.lower() and time.monotonic() < deadline:
                    await asyncio.sleep(_USUAL_WAIT)
                else:
                    raise fault.no_contest(brain) from None

    async def _answer(self, server: _Server, brain: Brain, question: dict[str, Any]) -> str:
        deadline = time.monotonic() + question["time_limit_ms"] / 1000
        if brain.kind == "webhook":
            text = _webhook_answer(
                await self._post(brain, brain.url, {"version": PROTOCOL_VERSION, **question}, deadline)
            )
        else:
            body = chat.request_for(brain, question, server.limit_key)
            try:
                text = chat.answer_in(await self._post(brain, chat.endpoint_of(brain), body, deadline))
            except ValueError as error:
                raise _Fault(str(error)) from None
        if len(text := text.encode(errors="replace").decode().strip()) > MAX_REPLY:
            raise _Fault(f"an answer of over {MAX_REPLY:,} characters")
        return text

    async def _post(self, brain: Brain, url: str, body: object, deadline: float) -> Any:
        """A fault whose status is negative never reached a server."""
        if brain.key_env and not os.environ.get(brain.key_env):
            raise _Fault(f"its key's environment variable, {brain.key_env}, is not set", -1)
        headers = {"Authorization": f"Bearer {os.environ[brain.key_env].strip()}"} if brain.key_env else {}
        try:
            async with asyncio.timeout(deadline - time.monotonic()):
                while True:
                    async with self._client.stream("POST", url, json=body, headers=headers) as response:
                        asked_for = re.fullmatch(r"\d+(\.\d+)?", response.headers.get("Retry-After", ""))
                        wait = max(_LEAST_WAIT, float(asked_for[0]) if asked_for else _USUAL_WAIT)
                        if response.status_code != httpx.codes.TOO_MANY_REQUESTS or time.monotonic() + wait >= deadline:
                            return await _read_json(response)
                    await asyncio.sleep(wait)
        except TimeoutError:
            raise _Fault("too slow") from None
        except httpx.ConnectError:
            raise _Fault("could not connect; is its server running?", -1) from None
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as failure:
            raise _Fault(f"the connection failed ({type(failure).__name__})") from None


async def _read_json(response: httpx.Response) -> Any:
    content, status = bytearray(), response.status_code
    async for chunk in response.aiter_raw():
        content += chunk
        if len(content) > MAX_BODY:
            raise _Fault(f"a reply of over {MAX_BODY // 1024} KB")
    try:
        body = json.loads(content)
    except (ValueError, RecursionError):
        if response.is_success:
            raise _Fault("the reply is not JSON") from None
        body = content.decode(errors="replace")
    if response.is_success:
        return body
    reason = "redirects are not followed" if response.is_redirect else httpx.codes.get_reason_phrase(status)
    raise _Fault(f"HTTP {status}: {reason}", status, _complaint_in(body))


def _complaint_in(body: Any) -> str:
    match body:
        case (
            {"error": {"message": str(text)}}
            | {"error": str(text)}
            | {"message": str(text)}
            | {"detail": str(text)}
            | str(text)
        ):
            return text
    return ""


def _webhook_answer(body: Any) -> str:
    match body:
        case {"answer": str(text)}:
            return text
        case {"answer": int() | float() as value}:
            return json.dumps(value)
    raise _Fault('the reply has no "answer"')
