"""What differs on other people's machines, simulated on this one."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from three_card_hanabi.server.event_loop import accept_patiently
from three_card_hanabi.server.storage.database import sqlite_uri


def test_an_installed_uvloop_is_never_used(start_server, tmp_path, monkeypatch):
    (tmp_path / "uvloop.py").write_text("def new_event_loop(): raise SystemExit('uvloop')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert start_server().http.post("/api/printout", json={}).content.startswith(b"%PDF")


def windows_error(number):
    error = OSError()
    error.winerror = number
    return error


def accepting(*outcomes):
    left = iter(outcomes)

    async def accept():
        if isinstance(outcome := next(left), OSError):
            raise outcome
        return outcome

    return asyncio.run(accept_patiently(accept))


def test_a_caller_who_hangs_up_does_not_end_the_listening_but_a_closed_listener_does():
    assert accepting(windows_error(64), windows_error(10054), "caller") == "caller"
    aborted = windows_error(995)
    with pytest.raises(OSError, check=lambda error: error is aborted):
        accepting(aborted, "caller")


@pytest.mark.parametrize(
    ("file", "uri"),
    [
        (PureWindowsPath(r"\\school\shared files\t.db"), "file:////school/shared%20files/t.db"),
        (PureWindowsPath(r"C:\Année #1\t.db"), "file:///C:/Ann%C3%A9e%20%231/t.db"),
        (PurePosixPath("/100%?/t.db"), "file:///100%25%3F/t.db"),
    ],
)
def test_a_databases_uri_has_no_host(file, uri):
    assert sqlite_uri(file) == uri


def test_sqlite_opens_a_path_that_starts_with_two_slashes(tmp_path):
    share = PurePosixPath(f"/{tmp_path}/a #b.db")
    with closing(sqlite3.connect(sqlite_uri(share), uri=True)) as database:
        database.execute("CREATE TABLE made (it)")
    assert (tmp_path / "a #b.db").exists()


@pytest.mark.parametrize(
    ("host", "allowed"),
    [("10.0.0.7:8710", "'self' ws://10.0.0.7:8710 wss://10.0.0.7:8710"), ("a; b *", "'self'")],
)
def test_the_policy_names_the_socket_for_safari_15(server, host, allowed):
    policy = server.http.get("/", headers={"Host": host}).headers["Content-Security-Policy"]
    assert policy.endswith(f"connect-src {allowed}")
