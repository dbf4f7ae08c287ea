"""Runs a program until its own input ends, as that does when the server dies in any way at all.

It is run as a script, and needs only the standard library.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading

PR_SET_PDEATHSIG = 1


def end_family(leader: int) -> None:
    """Package managers often install a wrapper, which starts the real program as its child."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(leader)], capture_output=True)
    else:
        os.killpg(leader, signal.SIGKILL)


def _die_with_keeper() -> None:
    """For when both are killed at once, as by someone who ends every Python."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)


def _wait_for_the_server() -> None:
    os.read(sys.stdin.fileno(), 1)
    end_family(os.getpid())


if __name__ == "__main__":
    first = _die_with_keeper if sys.platform == "linux" else None
    try:
        program = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, preexec_fn=first)
    except OSError as error:
        sys.exit(f"{sys.argv[1]}: {error.strerror}")
    threading.Thread(target=_wait_for_the_server, daemon=True).start()
    program.wait()
    end_family(os.getpid())
