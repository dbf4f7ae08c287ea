"""uvicorn's quick HTTP parser, mended where it falls short of its slow one."""

import re

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MOST_HEADER_BYTES = 64 * 1024
OFFER_OF_HTTP_2 = re.compile(rb"\r\nupgrade: *h2c *(?=\r\n)", re.IGNORECASE)


class Http(HttpToolsProtocol):
    _header_bytes = 0  # Since the last request, or the last piece of a body.
    _in_body = False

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
        self._in_body, self._header_bytes = True, 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._in_body, self._header_bytes = False, 0
        super().on_message_complete()
