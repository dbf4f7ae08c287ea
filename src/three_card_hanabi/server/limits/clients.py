"""Who is asking. Every share is counted by client: one address, or one IPv6 network."""

from contextvars import ContextVar
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # Every worker process imports this module.
    from starlette.requests import HTTPConnection

# The guard sets it for each request. A task inherits it, so a bot's turn has a client too.
current_client = ContextVar("current_client", default="this server")


def client_of(caller: "HTTPConnection") -> str:
    return _client_at(caller.client.host if caller.client else "")


@lru_cache(maxsize=4096)
def _client_at(host: str) -> str:
    try:
        address = ip_address(host.partition("%")[0])
    except ValueError:
        return "unknown"
    if not isinstance(address, IPv6Address):
        return str(address)
    # With IPv6, one household has a whole network of addresses.
    return str(address.ipv4_mapped or ip_network((address, 64), strict=False))
