"""A proxy on loopback, in front of a test's own server, that is slow and drops what it carries."""

import asyncio
import threading
from contextlib import contextmanager, suppress

ROUND_TRIP = 0.3


class PoorLink:
    """It has a `port`, so a phone opens it as it would the server."""

    def __init__(self, server):
        self._server_port = server.port
        self.delay = 0  # Each way. A page's many files come first, at full speed.
        self._held = False
        self._faults = []  # Of (the start of a request, what becomes of it).
        self._lines = set()
        self._deaf = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._connect, "127.0.0.1", 0))
        self.port = self._listener.sockets[0].getsockname()[1]
        return self

    def __exit__(self, *raised):
        self._run(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def slow_down(self):
        self.delay = ROUND_TRIP / 2

    @contextmanager
    def held(self):
        """Nothing arrives meanwhile, so what the page shows is its own doing."""
        self._held = True
        yield
        self._held = False

    def lose(self, what, path):
        """The next "request" to that path, or its "answer". Every connection breaks with it."""
        self._faults.append((f"{path} HTTP/".encode(), what))

    @property
    def has_lost_all(self):
        return not self._faults

    def go_dead(self):
        """As when a phone changes network: what is open stays so, and carries nothing more."""
        self._deaf = set(self._lines)

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _close(self):
        self._listener.close()
        self._cut()
        await asyncio.gather(*self._lines, return_exceptions=True)

    def _cut(self):
        for line in self._lines:
            line.cancel()

    async def _connect(self, from_phone, to_phone):
        self._lines.add(line := asyncio.current_task())
        ends, pipes, doomed = [to_phone], [], False

        def passes_up(data):
            nonlocal doomed
            if not (self._faults and self._faults[0][0] in data):
                return True
            doomed = self._faults.pop(0)[1] == "answer"
            return doomed

        with suppress(asyncio.CancelledError, OSError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
            ends.append(to_server)
            pipes = [
                asyncio.create_task(self._carry(line, from_phone, to_server, passes_up)),
                asyncio.create_task(self._carry(line, from_server, to_phone, lambda _: not doomed)),
            ]
            await asyncio.wait(pipes, return_when=asyncio.FIRST_COMPLETED)
        for pipe in pipes:
            pipe.cancel()
        for end in ends:
            end.close()
        await asyncio.gather(*pipes, return_exceptions=True)
        self._lines.discard(line)

    async def _carry(self, line, reader, writer, passes):
        while data := await reader.read(2**20):
            if line in self._deaf:
                continue
            if not passes(data):
                return self._cut()
            await asyncio.sleep(self.delay)
            while self._held:
                await asyncio.sleep(0.01)
            writer.write(data)
        return None
