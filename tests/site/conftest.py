import asyncio

import pytest

from tests.site.tabs import InBrowser, KeyValueStore


@pytest.fixture
def store():
    return KeyValueStore()


@pytest.fixture
def new_tab(store):
    with asyncio.Runner() as runner:
        yield lambda: InBrowser(runner, store)
