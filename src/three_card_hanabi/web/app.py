"""The routes, the socket and the page, put together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from three_card_hanabi.bots.trained import warm_up
from three_card_hanabi.table.house import House
from three_card_hanabi.table.school import School
from three_card_hanabi.web import classes, lab, live, reviews, tables
from three_card_hanabi.web.errors import answer_errors

PAGE = Path(__file__).with_name("page")
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def make_app(house: House, *, lan: bool = False) -> FastAPI:
    @asynccontextmanager
    async def running(_: FastAPI) -> AsyncIterator[None]:
        keeping = asyncio.create_task(house.keep())
        asyncio.get_running_loop().run_in_executor(None, warm_up)
        yield
        keeping.cancel()

    # FastAPI's own docs pages load from another host.
    app = FastAPI(lifespan=running, openapi_url=None)
    app.state.house, app.state.lan, app.state.lab = house, lan, lab.Lab()
    app.state.school = School(house)
    for part in (tables, live, lab, reviews, classes):
        app.include_router(part.router)
    app.add_middleware(_with_headers)
    answer_errors(app)

    @app.get("/")
    @app.get("/lab")
    @app.get("/t/{code}")
    @app.get("/c/{code}")
    @app.get("/r/{code}")
    @app.get("/teach/{code}")
    @app.get("/projector/{code}")
    async def page() -> FileResponse:
        return FileResponse(PAGE / "index.html")

    @app.get("/{code:int}")
    async def typed_by_hand(code: int) -> RedirectResponse:
        return RedirectResponse(
            f"/{'c' if house.store.kind_of(str(code)) == 'class' else 't'}/{code}"
        )

    # Windows may call scripts plain text, which browsers then refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/page", StaticFiles(directory=PAGE))
    return app


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # A view must not be kept at all; the page may be, if it is checked for upgrades.
                cache = "no-store" if scope["path"].startswith("/api") else "no-cache"
                MutableHeaders(scope=message).update(HEADERS | {"Cache-Control": cache})
            await send(message)

        await app(scope, receive, send_with_headers)

    return answer
