"""The site's pages. They only read: what a visitor with the token does goes through the API."""

import io
import mimetypes
import threading
from functools import lru_cache
from importlib import resources
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote

import jinja2
from fastapi import APIRouter, Query, Response
from fastapi.responses import FileResponse, HTMLResponse

from scripts.botfights.content.archetype import portrait_of
from scripts.botfights.content.catalogue import Catalogue
from scripts.botfights.league.analysis import reason_for, report_on
from scripts.botfights.league.bot import MAX_NAME, printable
from scripts.botfights.league.elo import TIER_CUTOFFS
from scripts.botfights.league.errors import NotFound
from scripts.botfights.league.league import League
from scripts.botfights.league.scheduler import Scheduler
from scripts.botfights.site.films import Films

# Windows takes these from its registry, where other programs change them, and a browser then refuses the file.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")

STATIC = Path(__file__).with_name("static")
BOTS_A_PAGE, FIGHTS_SHOWN, FIGHTS_CHARTED = 25, 12, 200
CHART_WIDTH, CHART_HEIGHT = 600, 200

_FOR_A_DAY = {"Cache-Control": "max-age=86400"}


def _bot_url(name: str) -> str:
    """A browser drops a step that is only dots, but not with a space after it, which is the same name."""
    return "/bots/" + quote(name if name.strip(".") else f"{name} ", safe="")


def _shown(value: object) -> object:
    """Control characters are written out, so that no answer can reorder the page. Lines stay lines."""
    is_plain = type(value) is str and not value.isprintable()
    return "\n".join(map(printable, str(value).expandtabs(4).splitlines())) if is_plain else value


_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    finalize=_shown,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {"bot_url": _bot_url, "words": lambda name: name.replace("_", " ")}
_TEMPLATES.globals |= {"reason_for": reason_for}


def page(name: str, status: int = 200, **values: Any) -> HTMLResponse:
    return HTMLResponse(_TEMPLATES.get_template(f"{name}.html").render(status=status, **values), status)


def _chart(ratings: list[float]) -> dict[str, Any] | None:
    if len(ratings) < 2:
        return None
    low, high = min(ratings) // 50 * 50, max(ratings) // 50 * 50 + 50
    points = (
        f"{CHART_WIDTH * index / (len(ratings) - 1):.1f},{CHART_HEIGHT * (high - rating) / (high - low):.1f}"
        for index, rating in enumerate(ratings)
    )
    size = {"width": CHART_WIDTH, "height": CHART_HEIGHT}
    return size | {"points": " ".join(points), "low": low, "high": high, "ratings": ratings}


def pages(league: League, scheduler: Scheduler, films: Films) -> APIRouter:
    site, store = APIRouter(include_in_schema=False), league.store
    loading = threading.Lock()

    @lru_cache(maxsize=1024)
    def drawn(name: str, tier: int) -> bytes:
        with loading:
            archetypes = Catalogue(league.resources).archetypes()
        portrait_of(name, tier, archetypes).save(png := io.BytesIO(), "PNG")
        return png.getvalue()

    @site.get("/")
    def home(number: Annotated[int, Query(alias="page", ge=1)] = 1) -> Response:
        ranked = list(enumerate(store.bots(), 1))
        last = max(1, -(-len(ranked) // BOTS_A_PAGE))
        if number > last:
            raise NotFound(f"the leaderboard ends at page {last}")
        rows = ranked[(number - 1) * BOTS_A_PAGE : number * BOTS_A_PAGE]
        # Whoever entered a bot comes to see that one, wherever it stands.
        entered = [row for row in ranked[BOTS_A_PAGE:] if row[1].brain.kind != "mock"] if number == 1 else []
        return page(
            "home",
            rows=rows + entered[:BOTS_A_PAGE],
            names=sorted((bot.name for _, bot in ranked), key=str.casefold),
            number=number,
            last=last,
            fights=store.fights(FIGHTS_SHOWN),
            fight_count=store.fight_count(),
            arenas=league.rules.arenas,
            loop=scheduler.status(),
        )

    @site.get("/bots/{name:path}")
    def bot(name: str) -> Response:
        found = store.bot(name)
        return page(
            "bot",
            bot=found,
            rank=[each.id for each in store.bots()].index(found.id) + 1,
            report=report_on(store, found),
            chart=_chart(store.rating_history(found, FIGHTS_CHARTED)),
            fights=store.fights(FIGHTS_SHOWN, bot=found),
        )

    @site.get("/fights/{id}")
    def fight(id: int) -> Response:
        record = store.fight(id)
        return page("fight", fight=record, is_filmed=films.file_of(record).exists())

    @site.get("/fights/{id}/film.mp4")
    def film(id: int) -> Response:
        if not (file := films.file_of(store.fight(id))).exists():
            raise NotFound(f"fight {id} has not been filmed; ask for its film on its page")
        return FileResponse(file, media_type="video/mp4")

    @site.get("/portrait.png")
    def portrait(
        name: Annotated[str, Query(max_length=MAX_NAME)], tier: Annotated[int, Query(ge=0, le=len(TIER_CUTOFFS))] = 0
    ) -> Response:
        return Response(drawn(name, tier), media_type="image/png", headers=_FOR_A_DAY)

    @site.get("/title.ttf")
    def font() -> Response:
        file = resources.files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf"
        return Response(file.read_bytes(), media_type="font/ttf", headers=_FOR_A_DAY)

    return site
