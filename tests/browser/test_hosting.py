"""Behind a real nginx with HTTPS, set up as the docs say, and with no WebSockets at all."""

import re
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from benchmarks.running import ROOT
from scripts.check import nginx
from tests.games import missing

GUIDE = (ROOT / "docs" / "running-a-server.md").read_text(encoding="utf-8")
SITE = re.search(r"```nginx\n(.*?)```", GUIDE, re.DOTALL)[1]
CERTIFY = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=hanabi.test -keyout key -out cert"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def proxy(server, folder, site):
    if not nginx():
        missing("nginx is not installed")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace("8710", str(server.port))
    site = re.sub(r"/\S+/privkey.pem", "key", re.sub(r"/\S+/fullchain.pem", "cert", site))
    paths = "".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY)
    settings = "daemon off; master_process off; pid pid; events {}"
    (folder / "conf").write_text(f"{settings} http {{ access_log log; {paths} {site} }}")
    with subprocess.Popen([nginx(), "-p", folder, "-c", "conf", "-e", "stderr"]) as process:
        try:
            while not (folder / "pid").exists():  # It is written once the port is open.
                assert process.poll() is None
                time.sleep(0.02)
            yield f"https://hanabi.test:{port}"
        finally:
            process.terminate()


@pytest.mark.parametrize("sockets", [True, False], ids=["with sockets", "without"])
def test_a_game_is_played_through_a_proxy_and_a_restart(start_server, new_phone, tmp_path, sockets):
    server = start_server()
    site = SITE if sockets else re.sub("proxy_set_header Upgrade.*", "", SITE)
    with proxy(server, tmp_path, site) as address:
        one, two = phones = [new_phone(ignore_https_errors=True) for _ in range(2)]
        heard = []
        two.page.on(
            "websocket", lambda it: it.on("framereceived", lambda frame: heard.append(frame))
        )
        one.page.goto(address)
        one.tap("Start a table")
        one.give_name("One")
        expect(link := one.page.get_by_label("Link", exact=True)).to_have_value(re.compile(address))
        two.page.goto(link.input_value())
        two.give_name("Two")
        two.tap("Seat a bot")
        one.move("Your card A", "Discard")
        server.kill()
        two.sees("Reconnecting")
        server.start()
        expect(two.page.get_by_text("Reconnecting")).to_be_hidden()
        with one.seat(server).watch() as watching:
            while seat := watching.until(lambda view: view["to_move"] != 3)["to_move"]:
                phones[seat - 1].move("Your card A", "Discard")
        for phone in phones:
            phone.sees("Now you can talk")
        assert bool(heard) == sockets
        assert one.seat(server).key not in (tmp_path / "log").read_text()
