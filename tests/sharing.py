"""`hanabi --share`, with nothing on its PATH but a stand-in for cloudflared."""

import json
import os
import re
import shlex
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import psutil
import pytest

from tests.servers import HANABI, NO_TLS, Server

needs_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="The stand-in needs sh")


class StandIn:
    def __init__(self, folder, mood="", *, wrapped=False):
        self.folder, self.program = folder, folder / "cloudflared"
        script = Path(__file__).with_name("cloudflared.py")
        command = shlex.join([sys.executable, "-I", "-S", str(script), str(folder)])
        self.program.write_text(f'#!/bin/sh\n{"" if wrapped else "exec"} {command} "$@"\nexit\n')
        self.program.chmod(0o755)
        (folder / "runs").touch()
        self.feel(mood)

    def feel(self, mood):
        (self.folder / "mood").write_text(mood)

    @property
    def latest(self):
        return json.loads((self.folder / "runs").read_text().splitlines()[-1])

    @property
    def process(self):
        return psutil.Process(self.latest["pid"])


def has_ended(process):
    """It waits. An orphan can stay a zombie, in a container with nothing to collect it."""
    for _ in range(400):
        try:
            if process.status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.05)
    return False


class SharedServer(Server):
    def __init__(self, process):
        self.process, self.said = process, ""
        self.url = re.search(r"http://\S+", self.says("is ready"))[0]
        self.port = int(self.url.rpartition(":")[2])
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=60, verify=NO_TLS)

    def says(self, words):
        """Reads on to the next line that has them."""
        for line in self.process.stdout:
            self.said += line
            if words in line:
                return line
        raise AssertionError(f"It ended without saying {words!r}:\n{self.said}")


@contextmanager
def sharing(stand_in):
    command = [*HANABI, "--share", "--no-browser", "--port=0", f"--data={stand_in.folder}/data"]
    env = os.environ | {"PATH": str(stand_in.folder)}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            server = SharedServer(process)
            server.says("Ctrl-C")
            with server.http:
                yield server
        finally:
            process.kill()
