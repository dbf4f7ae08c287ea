"""What can be tried of the container without Docker: its settings, its check, and Caddy."""

import os
import re
import shlex
import socket
import ssl
import subprocess
import sys
from pathlib import Path

import httpx
import psutil
import pytest

from benchmarks.running import ROOT
from tests.caddy import ROOT_CERTIFICATE, caddy
from tests.servers import HANABI
from three_card_hanabi.server.limits.rate_limiter import WRONG_A_MINUTE

DOCKERFILE = (ROOT / "Dockerfile").read_text(encoding="utf-8").replace("\\\n", "")


def last_line(instruction):
    return re.findall(rf"(?m)^{instruction} (.*)", DOCKERFILE)[-1]


@pytest.mark.skipif(sys.platform == "win32", reason="the image is Linux")
def test_with_the_images_settings_it_obeys_port_is_healthy_and_stops_cleanly(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = shlex.split(last_line("ENV").replace("/data", str(tmp_path)))
    env = os.environ | dict(it.split("=") for it in settings)
    env |= {"PORT": str(port), "HANABI_HOST": "127.0.0.1", "HANABI_PROXIES": "1"}
    env["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), env["PATH"]])

    def is_healthy():
        check = last_line("HEALTHCHECK").partition(" CMD ")[2]
        return subprocess.run(check, shell=True, env=env, capture_output=True).returncode == 0

    with subprocess.Popen([*HANABI, "serve"], env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert f":{port}" in server.stdout.readline()
            assert is_healthy()
            httpx.post(f"http://127.0.0.1:{port}/api/reviews", content="[]", trust_env=False)
            workers = psutil.Process(server.pid).children()
        finally:
            server.terminate()
    assert workers
    assert (server.returncode, [it for it in workers if it.is_running()]) == (0, [])
    assert (is_healthy(), (tmp_path / "tables.sqlite").exists()) == (False, True)


def test_the_workflows_visit_passes_through_caddy_and_a_forged_address_does_not(
    start_server, tmp_path
):
    with caddy(start_server().port, tmp_path, host="localhost") as address:
        root = tmp_path / ROOT_CERTIFICATE
        visit = subprocess.run(
            [sys.executable, ROOT / "scripts" / "visit.py", address],
            env=os.environ | {"SSL_CERT_FILE": str(root), "no_proxy": "localhost"},
            capture_output=True,
            text=True,
        )
        assert (visit.returncode, visit.stderr) == (0, "")
        assert re.fullmatch(r"The team scored .*\nThe printout .*\nIn the lab.*\n", visit.stdout)

        trusting = ssl.create_default_context(cafile=root)
        with httpx.Client(base_url=address, verify=trusting, trust_env=False) as http:
            guesses = [
                http.get(f"/api/tables/{100_000 + n}", headers={"X-Forwarded-For": f"10.0.0.{n}"})
                for n in range(WRONG_A_MINUTE + 2)
            ]
        assert (guesses[0].status_code, guesses[-1].status_code) == (404, 429)
