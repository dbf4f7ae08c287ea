"""Requests to one table's routes, with one seat's key."""

import json
from http import HTTPStatus
from http.client import HTTPException
from ipaddress import ip_address
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

from three_card_hanabi.client.links import TableLink
from three_card_hanabi.engine import HanabiError
from three_card_hanabi.text import printable

SECONDS_TO_ANSWER = 10
WORTH_RETRYING = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


class Unanswered(HanabiError):
    """The request may or may not have been carried out, and is worth sending again."""


class Refused(HanabiError):
    def __init__(self, kind: str, message: str) -> None:
        super().__init__(printable(message))
        self.kind = kind


class NoRedirects(HTTPRedirectHandler):
    """One would turn a move into a GET, or take the key to another host."""

    def redirect_request(self, *_: object, **__: object) -> None:
        return None


class Routes:
    def __init__(self, link: TableLink, key: str) -> None:
        self.link, self.key = link, key
        self.run: str | None = None  # From sitting down. It tells apart programs with one key.
        proxies = ProxyHandler({} if _is_nearby(urlsplit(link.server).hostname or "") else None)
        self._opener = build_opener(proxies, NoRedirects)

    def ask(self, method: str, path: str = "", *, as_visitor: bool = False, **body: object) -> Any:
        headers = {"Content-Type": "application/json"}
        if not as_visitor:
            headers["Authorization"] = f"Bearer {self.key}"
            if self.run:
                headers["Bot-Run"] = self.run
        url = f"{self.link.server}/api/tables/{self.link.code}{path}"
        request = Request(url, json.dumps(body).encode() if body else None, headers, method=method)
        try:
            status, text, moved_to = self._answer_to(request)
        except (OSError, HTTPException, UnicodeError) as error:
            cause = error.reason if isinstance(error, URLError) else error
            raise self._unanswered(getattr(cause, "strerror", None) or str(cause)) from None
        if moved_to:
            raise self._unanswered(f"it has moved to {moved_to.partition('/api/')[0]}")
        try:
            answer = json.loads(text)
        except ValueError:
            answer = None
        if not isinstance(answer, dict) or ("error" in answer) == (status == HTTPStatus.OK):
            raise self._unanswered(f"what answers there is not Three-card Hanabi (HTTP {status})")
        if status == HTTPStatus.OK:
            return answer
        if status in WORTH_RETRYING or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            raise self._unanswered(str(answer.get("message")))
        raise Refused(answer["error"], str(answer.get("message")))

    def _answer_to(self, request: Request) -> tuple[int, bytes, str | None]:
        try:
            answer = self._opener.open(request, timeout=SECONDS_TO_ANSWER)
        except HTTPError as refusal:
            answer = refusal
        with answer:
            return answer.status, answer.read(), answer.headers.get("Location")

    def _unanswered(self, reason: str) -> Unanswered:
        return Unanswered(printable(f"cannot reach {self.link.server}: {reason.rstrip('.')}."))


def _is_nearby(host: str) -> bool:
    """A proxy for the internet cannot reach this computer, or its network."""
    try:
        return ip_address(host).is_private
    except ValueError:
        return host == "localhost"
