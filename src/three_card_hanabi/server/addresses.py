"""Where other devices can reach this machine, found without contacting any."""

import re
from functools import lru_cache
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr
import segno

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.text import Message, quoted

# Containers, virtual machines and VPNs have addresses too, but seldom one that a phone can reach.
UNLIKELY = (
    "br-", "bridge", "docker", "hyper-v", "lxc", "podman", "tailscale", "tap", "tun", "utun",
    "vbox", "veth", "virbr", "virtualbox", "vmnet", "vmware", "wg", "zt",
)  # fmt: skip
USUAL_PORTS = {"http": 80, "https": 443}
HOST = re.compile(r"[\w.-]{1,253}|[\da-f:.]{2,45}")


def lan_addresses() -> list[str]:
    """The likeliest first."""
    found = [
        (adapter.nice_name.lower().startswith(UNLIKELY), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    found.sort(key=lambda pair: (pair[0], pair[1].is_link_local, not pair[1].is_private))
    return [str(address) for _, address in found if not address.is_loopback]


def read_public_url(typed: str) -> str:
    """As a browser writes an origin: in lower case and ASCII, with no usual port and no slash."""
    try:
        url = urlsplit(typed.strip())
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        raise HanabiError(Message("serve.bad-url", url=quoted(typed))) from None
    if url.scheme not in USUAL_PORTS or "@" in url.netloc or port == 0 or not HOST.fullmatch(host):
        raise HanabiError(Message("serve.bad-url", url=quoted(typed)))
    if url.path.strip("/") or url.query or url.fragment:
        raise HanabiError(Message("serve.url-with-path", url=quoted(typed)))
    return origin(host, port, url.scheme)


def origin(host: str, port: int | None, scheme: str = "http") -> str:
    host = f"[{host}]" if ":" in host else host
    return f"{scheme}://{host}" + ("" if port in (None, USUAL_PORTS[scheme]) else f":{port}")


def is_this_machine(host: str) -> bool:
    """Whether the name would mean another machine to another device."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


@lru_cache(maxsize=256)  # Everyone at a table asks for the same one, and it is slow to make.
def qr_code(link: str) -> segno.QRCode:
    return segno.make_qr(link, error="m")
