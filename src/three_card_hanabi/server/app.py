"""The routes, the socket and the page, put together."""

import asyncio
import mimetypes
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.tables import Tables
from three_card_hanabi.server.errors import answer_errors
from three_card_hanabi.server.guard import Guard
from three_card_hanabi.server.rate_limiter import RateLimiter
from three_card_hanabi.server.routes import classes, lab, live, reviews, rules, tables
from three_card_hanabi.server.routes.common import Code
from three_card_hanabi.server.upkeep import keep

PAGE = Path(__file__).parents[1] / "page"


def make_app(house: Tables, *, lan: bool = False) -> FastAPI:
    school = Classes(house)

    @asynccontextmanager
    async def running(_: FastAPI) -> AsyncIterator[None]:
        keeping = asyncio.create_task(keep(school))
        yield
        keeping.cancel()
        await asyncio.wait([keeping])

    # FastAPI's own docs pages load from another host.
    app = FastAPI(lifespan=running, openapi_url=None)
    app.state.house, app.state.lan, app.state.lab = house, lan, lab.Lab()
    app.state.school, app.state.rate_limiter, app.state.sockets = (
        school,
        RateLimiter(school),
        Counter(),
    )
    for part in (tables, rules, live, lab, reviews, classes):
        app.include_router(part.router)
    app.add_middleware(Guard)
    answer_errors(app)

    @app.get("/api/health")
    async def health() -> dict[str, bool]:
        if trouble := house.store.trouble:
            raise Refusal("not-saved", reason=trouble)
        return {"ok": True}

    @app.get("/")
    @app.get("/lab")
    @app.get("/t/{code}")
    @app.get("/c/{code}")
    @app.get("/r/{code}")
    @app.get("/teach/{code}")
    @app.get("/projector/{code}")
    async def page() -> FileResponse:
        return FileResponse(PAGE / "index.html")

    @app.get("/{code}")
    async def typed_by_hand(code: Code) -> RedirectResponse:
        return RedirectResponse(f"/{'c' if house.store.kind_of(code) == 'class' else 't'}/{code}")

    # Windows may call scripts plain text, which browsers then refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/page", StaticFiles(directory=PAGE))
    return app
