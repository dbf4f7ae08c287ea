"""Gives the examples in these pages a server to talk to."""

import pytest

from tests.servers import Server


@pytest.fixture(autouse=True)
def _address(doctest_namespace, tmp_path):
    server = Server(tmp_path)
    doctest_namespace["address"] = server.url
    yield
    server.kill()
