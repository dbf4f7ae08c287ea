"""uvicorn's quick HTTP parser, mended where it falls short of its slow one."""

import asyncio
import re
from typing import ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MOST_HEADER_BYTES = 64 * 1024
MOST_IDLE = 2000
OFFER_OF_HTTP_2 = re.compile(rb"\r\nupgrade: *h2c *(?=\r\n)", re.IGNORECASE)


class Http(HttpToolsProtocol):
    _header_bytes = 0  # Since the last request, or the last piece of a body.
    _in_body = False
    _idle: ClassVar[dict["Http", None]] = {}  # Those with no request yet, the oldest first.

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._fall_idle()

    def connection_lost(self, exc: Exception | None) -> None:
        self._idle.pop(self, None)
        super().connection_lost(exc)

    def on_response_complete(self) -> None:
        if not self.pipeline and self._is_listening():
            self._fall_idle()
        super().on_response_complete()

    def _fall_idle(self) -> None:
        """Silent connections cannot use up the server's files: a new one ends the oldest."""
        self._idle[self] = None
        if len(self._idle) > MOST_IDLE:
            del self._idle[oldest := next(iter(self._idle))]
            oldest.transport.abort()

    def data_received(self, data: bytes) -> None:
        if not self._in_body:
            # Java's client makes this offer unasked, and the parser would then drop the body.
            head, gap, rest = data.partition(b"\r\n\r\n")
            data = OFFER_OF_HTTP_2.sub(b"", head + gap) + rest
        # The parser sets no limit. It is fed only up to ours, however much has arrived at once.
        while data and self._is_listening():
            room = MOST_HEADER_BYTES - self._header_bytes
            piece, data = data[:room], data[room:]
            self._header_bytes += len(piece)
            super().data_received(piece)
            if self._header_bytes == MOST_HEADER_BYTES and self._is_listening():
                self.send_400_response("The headers are too long.")

    def _is_listening(self) -> bool:
        """Not once the connection has been closed, or has become a WebSocket."""
        return not self.transport.is_closing() and self.transport.get_protocol() is self

    def on_headers_complete(self) -> None:
        self._idle.pop(self, None)
        self._in_body, self._header_bytes = True, 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._in_body, self._header_bytes = False, 0
        super().on_message_complete()
