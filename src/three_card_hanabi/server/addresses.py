"""Where other devices can reach this machine, read from its interfaces without contacting any."""

from functools import lru_cache
from ipaddress import IPv4Address, ip_address

import ifaddr
import segno

# Containers, virtual machines and VPNs have addresses too, but seldom one that a phone can reach.
UNLIKELY = (
    "br-", "bridge", "docker", "hyper-v", "lxc", "podman", "tailscale", "tap", "tun", "utun",
    "vbox", "veth", "virbr", "virtualbox", "vmnet", "vmware", "wg", "zt",
)  # fmt: skip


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
