"""Debian's Firefox and WebKit, which Playwright cannot drive, by the standard protocols."""

import base64
import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

TIMEOUT = 60
# With no names to look up, Firefox can reach nothing but the address that it is given.
OFFLINE = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
}


def wait_for(what, look):
    deadline = time.monotonic() + TIMEOUT
    while not (found := look()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}."
        time.sleep(0.1)
    return found


@contextmanager
def running(*command, home, **variables):
    """With a home of its own and no proxy. Its children end with it."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), **variables}
    with (home / f"{command[0]}.log").open("w") as log:
        process = subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=log, start_new_session=True
        )
    with process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def mouse_click(x, y):
    steps = [
        {"type": "pointerMove", "x": round(x), "y": round(y)},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


class Firefox:
    """By WebDriver BiDi, which it speaks itself."""

    @classmethod
    @contextmanager
    def started(cls, home):
        settings = [f'user_pref("{name}", {json.dumps(it)});\n' for name, it in OFFLINE.items()]
        (home / "user.js").write_text("".join(settings))
        command = ["firefox-esr", "--headless", "--profile", home, "--remote-debugging-port", "0"]
        with running(*command, "about:blank", home=home):
            address = home / "WebDriverBiDiServer.json"
            said = wait_for("Firefox to start", lambda: address.exists() and address.read_text())
            url = f"ws://127.0.0.1:{json.loads(said)['ws_port']}/session"
            with connect(url, proxy=None, max_size=None) as connection:
                yield cls(connection)

    def __init__(self, connection):
        self._connection = connection
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        size = {"width": 360, "height": 640}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=size)

    def _ask(self, method, **params):
        self._connection.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._connection.recv(timeout=TIMEOUT))
        assert answer["type"] == "success", f"{method}: {answer['error']}: {answer['message']}"
        return answer["result"]

    def open(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        answer = self._ask(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        self._ask("input.performActions", context=self._tab, actions=mouse_click(x, y))

    def screenshot(self):
        answer = self._ask("browsingContext.captureScreenshot", context=self._tab)
        return base64.b64decode(answer["data"])


class WebKit:
    """By classic WebDriver, on a virtual screen. It fetches nothing of its own accord."""

    @classmethod
    @contextmanager
    def started(cls, home):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        with running("Xvfb", "-displayfd", "1", "-nolisten", "tcp", home=home) as screen:
            display = f":{int(screen.stdout.readline())}"
            patient = httpx.HTTPTransport(retries=8)
            with (
                running("WebKitWebDriver", f"--port={port}", home=home, DISPLAY=display),
                httpx.Client(
                    base_url=f"http://127.0.0.1:{port}", transport=patient, timeout=TIMEOUT
                ) as http,
            ):
                yield cls(http)

    def __init__(self, http):
        self._http, self._session = http, "/session"
        self._session += "/" + self._ask("POST", "", capabilities={})["sessionId"]
        self._ask("POST", "/window/rect", width=480, height=700)

    def _ask(self, method, path, **body):
        answer = self._http.request(method, self._session + path, json=body or None)
        value = answer.json()["value"]
        assert answer.is_success, f"{path}: {value['error']}: {value['message']}"
        return value

    def open(self, url):
        self._ask("POST", "/url", url=url)

    def evaluate(self, expression):
        return self._ask("POST", "/execute/sync", script=f"return ({expression})", args=[])

    def click(self, x, y):
        self._ask("POST", "/actions", actions=mouse_click(x, y))

    def screenshot(self):
        return base64.b64decode(self._ask("GET", "/screenshot"))
