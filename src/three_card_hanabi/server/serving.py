"""Starts the server, says where it is, and opens the browser."""

import asyncio
import errno
import gc
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

import uvicorn

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.play.room.pace import Pace
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.server.addresses import is_this_machine, lan_addresses, origin, qr_code
from three_card_hanabi.server.app import make_app
from three_card_hanabi.server.deleting import obey_orders
from three_card_hanabi.server.event_loop import new_loop
from three_card_hanabi.server.limits.http_parser import Http
from three_card_hanabi.server.log import start_log
from three_card_hanabi.server.proxies import BehindProxies
from three_card_hanabi.server.services import Services
from three_card_hanabi.server.storage.database import usual_folder
from three_card_hanabi.server.storage.store import open_store
from three_card_hanabi.server.tunnel import Tunnel, find_program
from three_card_hanabi.server.workers.size import Size
from three_card_hanabi.text import Message, either, quoted, to_reader

PACE = Pace()
MOST_OPEN_FILES = 20_000
NOT_HERE = (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT)
EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # And how this machine reaches each.


class Server(uvicorn.Server):
    def __init__(self, services: Services, proxies: int | None = None) -> None:
        self._services = services
        count = (
            int(services.has_tunnel or bool(services.public_url)) if proxies is None else proxies
        )
        super().__init__(
            uvicorn.Config(
                BehindProxies(make_app(services), count, only_here=proxies is None),
                proxy_headers=False,
                log_level="warning",
                log_config=None,
                access_log=False,
                server_header=False,
                ws_ping_interval=10,  # A phone that has dropped off the network is noticed in 20 s.
                ws_ping_timeout=10,
                ws_max_size=4096,
                ws_per_message_deflate=False,  # It would cost a socket more memory than its table.
                http=Http,
                timeout_keep_alive=30,
                timeout_graceful_shutdown=2,
            )
        )

    async def on_tick(self, counter: int) -> bool:
        if counter % 5 == 0:  # Twice a second.
            obey_orders(self._services)
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Long work is ended first, or uvicorn would wait for it and then cut its answer off."""
        await self._services.end_long_work()
        await super().shutdown(sockets)


def serve(
    ports: range,
    data: Path | None,
    variant: Variant,
    *,
    lan: bool,
    browser: bool,
    share: bool = False,
    host: str | None = None,
    public_url: str | None = None,
    proxies: int | None = None,
    password: str | None = None,
    pace: Pace = PACE,
) -> None:
    """Runs until interrupted, on the first of the ports that is free."""
    folder, program = data or usual_folder(), find_program() if share else None
    with (
        suppress(KeyboardInterrupt),
        open_store(folder) as store,
        _listen(host or ("0.0.0.0" if lan else "127.0.0.1"), ports) as listener,
        ExitStack() as ending,
    ):
        host, port = listener.getsockname()[:2]
        lan = host in EVERYWHERE or not is_this_machine(host)
        services = Services(store, variant, pace, lan=lan, public_url=public_url, password=password)
        services.has_tunnel = share
        server = Server(services, proxies)
        _get_ready(services.size)
        address = origin(EVERYWHERE.get(host, host), port)
        _tell(Message("serve.ready", address=address))
        if ports[0] not in (0, port):
            _tell(Message("serve.other-port", usual=ports[0], port=port))
        if program:
            _tell(Message("serve.tunnel.opening"))
            tunnel = Tunnel(program, address, partial(_move, services), _tell)
            ending.callback(tunnel.close)
            tunnel.open()
        elif public_url:
            _show(public_url, Message("serve.public", address=public_url))
        elif host in EVERYWHERE:
            _invite(port)
        elif lan:
            _show(address, Message("serve.scan", address=address))
        else:
            _tell(Message("serve.only-here"))
        _tell(Message("serve.kept", folder=folder))
        if browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(server.serve([listener]))


def _get_ready(size: Size) -> None:
    start_log()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Either one is a clean stop.
    # A collection holds up every table, and moves leave almost no cycles. So make it rare.
    # But each socket that closes leaves 25 KB of them, which a small server cannot let pile up.
    gc.freeze()
    gc.set_threshold(*((10_000, 5, 3) if size.is_small else (200_000, 10, 50)))
    allow_many_sockets()


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)  # Often 1,024 sockets, or 256.
        wanted = MOST_OPEN_FILES if most == resource.RLIM_INFINITY else min(most, MOST_OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, wanted), most))


def _listen(host: str, ports: range) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    for port in ports:
        try:
            found = socket.getaddrinfo(host.strip("[]"), port, family)[0][4]
            listener = socket.create_server(found, family=family, dualstack_ipv6=both)
        except (OSError, UnicodeError) as error:
            if isinstance(error, socket.gaierror | UnicodeError) or error.errno in NOT_HERE:
                raise HanabiError(Message("serve.bad-host", host=quoted(host))) from None
            if error.errno != errno.EADDRINUSE:
                reason = (error.strerror or "").partition(" (")[0]
                raise HanabiError(
                    Message("serve.cannot-listen", port=port, reason=reason)
                ) from None
        else:
            # Connections inherit this. Without it, each small answer can wait 40 ms to be sent.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise HanabiError(Message("serve.port-busy", port=ports[0]))


def _move(services: Services, address: str | None) -> None:
    services.public_url = address
    if address:
        _show(address, Message("serve.tunnel.open", address=address))


def _invite(port: int) -> None:
    addresses = [f"http://{address}:{port}" for address in lan_addresses()]
    if not addresses:
        _tell(Message("serve.no-network"))
        return
    _show(addresses[0], Message("serve.scan", address=addresses[0]))
    if others := addresses[1:]:
        _tell(Message("serve.other-addresses", addresses=either(others)))


def _show(address: str, saying: Message) -> None:
    qr_code(address).terminal(sys.stdout, border=2, compact=True)
    _tell(saying)


def _tell(message: Message) -> None:
    print(to_reader(message), flush=True)
