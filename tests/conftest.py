import os
import subprocess
import sys

import pytest
from hypothesis import settings

from tests.servers import HANABI, Server

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As the `hanabi` command does.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def start_server(tmp_path):
    """Starts servers of this test's own, at the pace that it asks for."""
    servers = []

    def start(**options):
        servers.append(Server(tmp_path / f"server-{len(servers)}", **options))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server, for the tests that need no pace of their own and never stop it."""
    server = Server(tmp_path_factory.mktemp("server"))
    yield server
    server.kill()


@pytest.fixture(scope="session")
def capped_server(tmp_path_factory):
    """On Linux, it and each of its workers fail if they need more than 500 MB of their own."""
    server = Server(tmp_path_factory.mktemp("capped"))
    if sys.platform == "linux":
        server.kill()
        server.python = ["prlimit", f"--data={500 * 2**20}", sys.executable]
        server.start()
    yield server
    server.kill()


@pytest.fixture
def hanabi(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        done = subprocess.run([*HANABI, *arguments], capture_output=True, text=True, timeout=300)
        assert "Traceback" not in done.stderr
        return done

    return run
