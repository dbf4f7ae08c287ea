"""`python -m MODULE`, forked from a parent that has already made the slow imports.

Importing is most of the cost of a short-lived server or command, and the tests start hundreds.
"""

import atexit
import gc
import json
import os
import runpy
import selectors
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from functools import cache

CAN_FORK = sys.platform == "linux"
NUMBER = 4  # Bytes.


class Forked:
    """It stands in for a `Popen`. `prepare` is the Python that its parent has run."""

    def __init__(self, prepare, module, arguments, *, cwd, stdout=None, stderr=2):
        self.args, self.returncode = [module, *map(os.fspath, arguments)], None
        output, output_end = os.pipe()
        self._news, news_end = os.pipe()
        request = json.dumps([os.fspath(cwd), *self.args]).encode()
        environment = frozenset(it for it in os.environ.items() if not it[0].startswith("PYTEST_"))
        parent = _parent(prepare, environment)
        socket.send_fds(parent, [request], [stdout or output_end, stderr, news_end])
        os.close(output_end)
        os.close(news_end)
        self.stdout = os.fdopen(output)
        self.pid = self._next_number()

    def _next_number(self):
        if not (number := os.read(self._news, NUMBER)):
            raise RuntimeError(f"The parent of {self.args} has died.")
        return int.from_bytes(number, signed=True)

    def wait(self, timeout=None):
        if self.returncode is None:
            with selectors.DefaultSelector() as waiting:
                waiting.register(self._news, selectors.EVENT_READ)
                if not waiting.select(timeout):
                    raise subprocess.TimeoutExpired(self.args, timeout)
            self.returncode = self._next_number()
            os.close(self._news)
        return self.returncode

    def poll(self):
        with suppress(subprocess.TimeoutExpired):
            self.wait(0)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def __enter__(self):
        return self

    def __exit__(self, *raised):
        self.kill()
        self.stdout.close()
        self.wait()


@cache
def _parent(prepare, environment):
    """The line to a parent, which ends when the line closes. Imports read the environment."""
    ours, its = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with its:
        command = [sys.executable, "-P", __file__, str(its.fileno()), prepare]
        quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
        process = subprocess.Popen(command, env=dict(environment), pass_fds=[its.fileno()], **quiet)
    atexit.register(process.wait)
    atexit.register(ours.close)
    return ours


def _fork_when_asked(line):
    """It returns only in a child, with what that child is to run."""
    while True:
        request, descriptors, *_ = socket.recv_fds(line, 2**17, 3)
        with suppress(ChildProcessError):
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
        if not request:
            os._exit(0)
        stdout, stderr, news = descriptors
        if is_child := not os.fork():
            line.close()
            _fork_and_report(news)
            os.dup2(stdout, 1)
            os.dup2(stderr, 2)
        for descriptor in descriptors:
            os.close(descriptor)
        if is_child:
            return json.loads(request)


def _fork_and_report(news):
    """Only a parent can learn an exit status, so a go-between stays behind to pass it on."""
    if pid := os.fork():
        try:
            os.write(news, pid.to_bytes(NUMBER))
            status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
            os.write(news, status.to_bytes(NUMBER, signed=True))
        finally:
            os._exit(0)


if __name__ == "__main__":
    gc.disable()
    exec(sys.argv[2], {})
    gc.freeze()
    gc.enable()
    folder, *sys.argv = _fork_when_asked(socket.socket(fileno=int(sys.argv[1])))
    os.chdir(folder)
    sys.path.insert(0, folder)
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
