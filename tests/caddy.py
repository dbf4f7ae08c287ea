"""A real Caddy on loopback. It makes its own certificates, and keeps them in the test's folder."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

from benchmarks.running import ROOT
from tests.games import missing

CADDYFILE = (ROOT / "Caddyfile").read_text(encoding="utf-8")
ONLY_HERE = """{
    admin off
    default_bind 127.0.0.1
    auto_https disable_redirects
    local_certs
    skip_install_trust
}
"""
ROOT_CERTIFICATE = "caddy/pki/authorities/local/root.crt"


@contextmanager
def caddy(game_port, folder, site=CADDYFILE, host="hanabi.test"):
    """Yields its address. It writes to `log` in that folder."""
    if not shutil.which("caddy"):
        missing("Caddy is not installed")
    with socket.create_server(("127.0.0.1", 0)) as free:
        domain = f"{host}:{free.getsockname()[1]}"
    (folder / "Caddyfile").write_text(ONLY_HERE + site, encoding="utf-8")
    settings = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    settings |= {"DOMAIN": domain, "GAME": f"127.0.0.1:{game_port}"}
    log = folder / "log"
    with (
        log.open("w") as said,
        subprocess.Popen(
            ["caddy", "run"], cwd=folder, env=os.environ | settings, stderr=said
        ) as process,
    ):
        try:
            for _ in range(3000):
                if process.poll() is not None or is_ready(log):
                    break
                time.sleep(0.02)
            assert is_ready(log), log.read_text()
            yield f"https://{domain}"
        finally:
            process.kill()


def is_ready(log):
    said = log.read_text()
    return "certificate obtained successfully" in said and "serving initial configuration" in said
