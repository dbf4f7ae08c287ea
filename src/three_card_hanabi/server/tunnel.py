"""A quick tunnel of Cloudflare's, kept open for as long as the server runs."""

import contextvars
import os
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.server import tunnel_keeper
from three_card_hanabi.text import Message, printable

PROGRAM = "cloudflared"
INSTALLERS = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
}
PACKAGES = "https://pkg.cloudflare.com"
# It would otherwise download its own next version, and restart at another address.
SETTINGS = {"NO_AUTOUPDATE": "true", "TUNNEL_LOGLEVEL": "info"}
SECONDS_FOR_ADDRESS = 45.0
LONGEST_REST = 60.0

# An error names the service itself, which is api.trycloudflare.com.
ADDRESS = re.compile(r"https://(?!api\.)[a-z\d-]+\.trycloudflare\.com(?![\w./-])")
CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
CANNOT_CONNECT = re.compile(r"ERR .*(Failed to dial|Unable to establish connection)")
# Cloudflare forgets a tunnel whose computer has slept, and the program then retries for ever.
FORGOTTEN = re.compile(r"ERR Register tunnel error.*Unauthorized")
STAMP = re.compile(r"^\d{4}-\S+ [A-Z]{3} ")


def find_program() -> str:
    if found := shutil.which(PROGRAM):
        return found
    if command := INSTALLERS.get(sys.platform):
        raise HanabiError(Message("serve.tunnel.install-by", command=command))
    raise HanabiError(Message("serve.tunnel.install-from", address=PACKAGES))


class Tunnel:
    """`moved` hears each new address, and None while there is none. Both are called in a thread."""

    def __init__(
        self,
        program: str,
        local: str,
        moved: Callable[[str | None], None],
        tell: Callable[[Message], None],
    ) -> None:
        keeper = [sys.executable, "-I", "-S", str(Path(tunnel_keeper.__file__))]
        self._command = [*keeper, program, "tunnel", "--url", local]
        self._moved, self._tell = moved, tell
        self._keeper: subprocess.Popen[bytes] | None = None
        self._starting = threading.Lock()
        self._settled, self._closed = threading.Event(), threading.Event()
        self._has_opened = False
        self._reason = ""  # The last that the program said.

    def open(self) -> None:
        """Waits for the first address. If that fails, trying again is unlikely to help."""
        in_our_language = contextvars.copy_context().run
        threading.Thread(target=in_our_language, args=[self._keep_open], daemon=True).start()
        while not self._settled.wait(0.2):  # On Windows, Ctrl-C cannot interrupt one long wait.
            pass
        if not self._has_opened:
            raise HanabiError(Message("serve.tunnel.failed", reason=self._reason or "…"))

    def close(self) -> None:
        with self._starting:
            self._closed.set()
        if keeper := self._keeper:
            _end(keeper)
            keeper.wait()

    def _keep_open(self) -> None:
        rest = 1.0
        try:
            while True:
                started = time.monotonic()
                had_address = self._run_once()
                if self._closed.is_set() or not self._has_opened:
                    return
                if had_address:
                    self._moved(None)
                    self._tell(Message("serve.tunnel.lost"))
                else:
                    self._tell(Message("serve.tunnel.still-lost", reason=self._reason or "…"))
                # Cloudflare shuts out whoever asks for tunnels too often.
                rest = 1.0 if time.monotonic() - started > LONGEST_REST else rest
                self._closed.wait(rest)
                rest = min(rest * 2, LONGEST_REST)
        finally:
            self._settled.set()

    def _run_once(self) -> bool:
        """Returns, once the program has ended, whether it ever gave an address."""
        with self._starting:
            if self._closed.is_set():
                return False
            try:
                self._keeper = keeper = self._start()
            except OSError as error:
                self._reason = str(error)
                return False
        timeout = threading.Timer(SECONDS_FOR_ADDRESS, _end, [keeper])
        timeout.daemon = True
        timeout.start()
        address, connected, warned = None, False, False
        with keeper:
            for written in keeper.stdout or ():
                line = written.decode(errors="replace").strip()
                self._reason = printable(STAMP.sub("", line)[:300]) or self._reason
                if not address and (address := ADDRESS.search(line)):
                    timeout.cancel()
                    self._has_opened = True
                    self._moved(address[0])
                    self._settled.set()
                elif CONNECTED.search(line):
                    if warned:
                        self._tell(Message("serve.tunnel.connected"))
                    connected, warned = True, False
                elif CANNOT_CONNECT.search(line) and not warned:
                    warned = True
                    self._tell(Message("serve.tunnel.blocked"))
                elif connected and FORGOTTEN.search(line):
                    _end(keeper)
        timeout.cancel()
        return bool(address)

    def _start(self) -> subprocess.Popen[bytes]:
        """In a group of its own, so that Ctrl-C stops the server first, and nothing restarts."""
        return subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | SETTINGS,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )


def _end(keeper: subprocess.Popen[bytes]) -> None:
    if keeper.returncode is None:
        with suppress(OSError):
            tunnel_keeper.end_family(keeper.pid)
