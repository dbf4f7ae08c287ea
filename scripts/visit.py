"""Tries a running server: `python scripts/visit.py https://hanabi.example.org`.

It plays one game beside two bots, and asks for its review, a printout and a figure from the lab.
The game stays on that server. This file needs only the standard library.
"""

import json
import sys
import time
from http.client import HTTPResponse
from typing import Any, cast
from urllib.error import HTTPError
from urllib.request import Request, urlopen

TIMEOUT = 120  # Seconds.


class Visitor:
    def __init__(self, address: str) -> None:
        self._address, self._key = address.rstrip("/"), ""

    def play(self) -> str:
        """It follows the hints, and returns what the review says."""
        ticket = self._ask("/tables", name="Visitor")
        table, self._key = f"/tables/{ticket['code']}", ticket["key"]
        for bot in ("partner", "team"):
            self._ask(f"{table}/seats", bot=bot)
        turn, since = 0, time.monotonic()
        while not (view := self._ask(table))["over"]:
            if view["turn"] != turn:
                turn, since = view["turn"], time.monotonic()
            if view["legal_moves"]:
                self._ask(f"{table}/moves", turn=turn, move=self._ask(f"{table}/hint")["move"])
            elif time.monotonic() > since + TIMEOUT:
                raise OSError("a bot did not move")
            else:
                time.sleep(0.1)
        return str(self._ask(f"/reviews/{view['ending']['review']}")["summary"])

    def print_cards(self) -> str:
        with self._open("/printout", paper="a4") as answer:
            if not (pdf := answer.read()).startswith(b"%PDF"):
                raise OSError("the printout is not a PDF")
        return f"The printout takes {len(pdf) // 1024} KB."

    def use_lab(self) -> str:
        with self._open("/lab", preset="sheet") as lines:
            for report in map(json.loads, lines):
                if figure := report["bots"]["partner"]:
                    return f"In the lab, partner scores {figure['mean']:.1f}."
        raise OSError("the lab gave no figure")

    def _ask(self, path: str, **body: object) -> Any:
        with self._open(path, **body) as answer:
            return json.load(answer)

    def _open(self, path: str, **body: object) -> HTTPResponse:
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {self._key}"}
        sent = json.dumps(body).encode() if body else None
        request = Request(f"{self._address}/api{path}", sent, headers)
        return cast(HTTPResponse, urlopen(request, timeout=TIMEOUT))


def main(arguments: list[str]) -> None:
    if len(arguments) != 1 or not arguments[0].startswith(("http://", "https://")):
        sys.exit("Give the server's address, such as https://hanabi.example.org.")
    visitor = Visitor(arguments[0])
    try:
        for step in (visitor.play, visitor.print_cards, visitor.use_lab):
            print(step(), flush=True)
    except HTTPError as error:
        sys.exit(f"{error.url} answered {error.code}: {error.read(500).decode(errors='replace')}")
    except (OSError, json.JSONDecodeError) as error:
        sys.exit(f"The visit to {arguments[0]} failed: {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
