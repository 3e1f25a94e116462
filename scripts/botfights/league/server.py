"""The HTTP API, and the guard before it and the site."""

import random
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, ConfigDict, Field
from starlette.exceptions import HTTPException

from scripts.botfights.league.bot import TUNING, Brain, Kind, printable
from scripts.botfights.league.errors import Conflict, Invalid, NoContest, NotFound, require_extra
from scripts.botfights.league.league import League
from scripts.botfights.league.scheduler import Scheduler
from scripts.botfights.league.store import LARGEST_ID
from scripts.botfights.site.films import Films
from scripts.botfights.site.pages import STATIC, page, pages
from showdown import ShowdownError

MAX_REQUEST = 16 * 1024
MAX_PAGE = 200
HISTORY = 500

Json = dict[str, Any]

_STATUSES = {NotFound: 404, Conflict: 409, Invalid: 422, NoContest: 502}
_OWN_NAMES = ("127.0.0.1", "localhost")
_OWN_CONTENT_ONLY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_API_PATHS = ("/api/", "/docs", "/redoc", "/openapi.json")


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewBot(_Strict):
    name: str
    kind: Kind | None = Field(
        None, description="By default openai with a model, webhook with a URL, and otherwise mock."
    )
    url: str = ""
    model: str = ""
    key_env: str = Field("", description="The name of a variable in the server's environment that holds the key.")
    skill: float = 0.5
    system_prompt: str = ""
    temperature: float | None = None
    max_tokens: int | None = None
    time_limit_ms: int | None = None


class NewTest(_Strict):
    bot: str
    count: int = Field(3, ge=1, le=20)


class NewFight(_Strict):
    a: str
    b: str
    arena: str | None = None


class Start(_Strict):
    fights: int | None = Field(None, ge=1, le=10**12)
    interval_ms: int | None = Field(None, ge=0, le=10**10)
    fights_per_batch: int | None = Field(None, ge=1, le=1000)
    max_concurrent: int | None = Field(None, ge=1, le=256)
    cooldown_ms: int | None = Field(None, ge=0, le=10**10)


class Page(_Strict):
    limit: int = Field(50, ge=1, le=MAX_PAGE)
    before: int = Field(LARGEST_ID, ge=1, le=LARGEST_ID, description="The `next` of the page before.")
    bot: str | None = None


def _refusal(request: Request, status: int, detail: str) -> Response:
    if request.method == "GET" and not request.scope["path"].startswith(_API_PATHS):
        return page("error", status, detail=detail)
    return JSONResponse(
        {"detail": printable(detail)}, status, {"WWW-Authenticate": "Bearer"} if status == 401 else None
    )


def _screen(request: Request, token: str) -> Response | None:
    """What is refused before its body is read."""
    headers = request.headers
    # A web page could otherwise read the league through a name of its own that resolves to this machine.
    if headers.get("host", "").partition(":")[0].lower() not in _OWN_NAMES:
        return _refusal(request, 400, f"the Host must be {' or '.join(_OWN_NAMES)}")
    # Another site may link to a page, and do nothing else: even a GET can start a film.
    is_link = headers.get("sec-fetch-dest") == "document" and not request.scope["path"].startswith("/api/")
    if headers.get("sec-fetch-site") in ("cross-site", "same-site") and not is_link:
        return _refusal(request, 403, "a page from another origin may not use this server")
    if request.method in ("GET", "HEAD"):
        return None
    scheme, _, given = headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not secrets.compare_digest(given.strip().encode(), token.encode()):
        return _refusal(
            request, 401, "a write needs the header `Authorization: Bearer <token>`, with the server's token"
        )
    if "transfer-encoding" in headers:
        return _refusal(request, 411, "a request needs a Content-Length")
    if (length := int(headers.get("content-length", 0))) > MAX_REQUEST:
        return _refusal(request, 413, f"a request may be at most {MAX_REQUEST // 1024} KB")
    if length and "json" not in headers.get("content-type", "").lower():
        return _refusal(request, 415, "a body needs the header `Content-Type: application/json`")
    return None


def make_app(league: League, scheduler: Scheduler, token: str) -> FastAPI:
    films = Films(league.store.file.with_name(f"{league.store.file.name}-films"))

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        yield
        await films.close()
        await scheduler.finish()
        await league.hang_up()

    app = FastAPI(title="Botfights", version="1", lifespan=lifespan)

    @app.middleware("http")
    async def guard(request: Request, onward: Callable[[Request], Awaitable[Response]]) -> Response:
        response = _screen(request, token) or await onward(request)
        response.headers["X-Content-Type-Options"] = "nosniff"
        if not request.scope["path"].startswith(_API_PATHS):
            response.headers["Content-Security-Policy"] = _OWN_CONTENT_ONLY
        return response

    @app.exception_handler(404)
    def miss(request: Request, error: HTTPException) -> Response:
        return _refusal(request, 404, error.detail if request.scope["path"].startswith("/api/") else "no such page")

    @app.exception_handler(ShowdownError)
    def refuse(request: Request, error: ShowdownError) -> Response:
        return _refusal(request, _STATUSES.get(type(error), 503), str(error))

    @app.exception_handler(RequestValidationError)
    def explain(request: Request, error: RequestValidationError) -> Response:
        """The usual reply repeats the input, which may be a key."""
        return _refusal(
            request, 422, "; ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
        )

    app.mount("/static", StaticFiles(directory=STATIC))
    app.include_router(pages(league, scheduler, films))
    app.include_router(_reads(league, scheduler, films), prefix="/api")
    # The guard checks the token. This is for the docs.
    app.include_router(_writes(league, scheduler), prefix="/api", dependencies=[Depends(HTTPBearer(auto_error=False))])
    return app


def _reads(league: League, scheduler: Scheduler, films: Films) -> APIRouter:
    api, store = APIRouter(), league.store

    @api.get("/health")
    def health() -> Json:
        return {"status": "ok", "fights": store.fight_count()}

    @api.get("/stats")
    def stats() -> Json:
        return league.stats()

    @api.get("/scheduler/status")
    async def scheduler_status() -> Json:
        return scheduler.status()

    @api.get("/bots")
    def bots() -> list[Json]:
        """In the order that they joined."""
        return [bot.public() for bot in sorted(store.bots(), key=lambda bot: bot.id)]

    @api.get("/bots/{name:path}")
    def bot(name: str) -> Json:
        """With its rating after each of its latest fights."""
        found = store.bot(name)
        return {**found.public(), "history": store.rating_history(found, HISTORY)}

    @api.get("/leaderboard")
    def leaderboard() -> list[Json]:
        return league.leaderboard()

    @api.get("/fights")
    def fights(page: Annotated[Page, Query()]) -> Json:
        """Records without their rounds, newest first."""
        found = store.fights(page.limit + 1, page.before, None if page.bot is None else store.bot(page.bot))
        return {"fights": found[: page.limit], "next": found[-2]["id"] if len(found) > page.limit else None}

    @api.get("/fights/{id}")
    def fight(id: int) -> Json:
        return dict(store.fight(id))

    @api.get("/fights/{id}/film")
    async def film(id: int) -> Json:
        """Starts filming, if need be. Once the `state` is ready, the film is at /fights/{id}/film.mp4."""
        return films.ask_for(store.fight(id))

    return api


def _writes(league: League, scheduler: Scheduler) -> APIRouter:
    api, store = APIRouter(), league.store

    @api.post("/bots", status_code=201)
    def add_bot(new: NewBot) -> Json:
        brain = Brain.from_settings(new.kind, new.skill, new.url, new.model, new.key_env)
        brain = replace(brain, **new.model_dump(include=set(TUNING)))
        if brain.kind != "mock":
            require_extra("a bot on HTTP", "httpx")
        return store.add_bot(new.name, brain).public()

    @api.post("/tests")
    async def test_bot(new: NewTest) -> list[Json]:
        """Each request and its answer. Nothing is rated or stored."""
        return [trial async for trial in league.try_out(store.bot(new.bot), new.count, random.Random())]

    @api.post("/fights", status_code=201)
    async def play_fight(new: NewFight) -> Json:
        """The reply comes when the fight is over."""
        return dict(await league.fight((store.bot(new.a), store.bot(new.b)), random.Random(), new.arena))

    @api.post("/scheduler/start")
    async def start_scheduler(start: Start | None = None) -> Json:
        given = start.model_dump(exclude_none=True) if start else {}
        fights = given.pop("fights", None)
        scheduler.start(fights, replace(scheduler.pace, **given))
        return scheduler.status()

    @api.post("/scheduler/stop")
    async def stop_scheduler() -> Json:
        """The reply comes when the fights under way are stored."""
        await scheduler.finish()
        return scheduler.status()

    return api
