"""This machine's addresses that a phone might reach. They come from its adapters; no host is asked."""

import re
from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Linux and macOS name an adapter by its kind, and Windows by its description.
_REAL = re.compile(r"^(wl|en|eth|em\d)|wi-?fi|wireless|802\.11|ethernet|gbe|gigabit|\bw?lan\b")
_MADE_UP = re.compile(
    r"^(u?tun|tap|wg|zt|ppp|ipsec|br-|veth|virbr|lx[cd]|cni|podman|vnic|feth)|docker|bridge|v(box|mnet|mware)"
    r"|virtual|hyper-v|wsl|vpn|tunnel|wireguard|tailscale|zerotier|hamachi|nordlynx|loopback|bluetooth"
)
_OWN_USE = IPv4Network("192.0.0.0/29")  # a machine's own way out of an IPv6-only network (RFC 7335)


def _adapters() -> Iterator[tuple[str, IPv4Address]]:
    for adapter in ifaddr.get_adapters():
        yield from ((adapter.nice_name, IPv4Address(ip.ip)) for ip in adapter.ips if isinstance(ip.ip, str))


def local_hosts() -> list[str]:
    """The likeliest first: Wi-Fi or Ethernet, then what is unknown, then tunnels and virtual machines."""
    found: dict[str, tuple[bool, ...]] = {}
    for name, address in _adapters():
        if not (
            address.is_loopback or address.is_link_local or address.is_unspecified or address in _OWN_USE
        ):
            host, made_up, real = str(address), _MADE_UP.search(name.lower()), _REAL.search(name.lower())
            found[host] = bool(made_up), not real, not address.is_private, not host.startswith("192.168.")
    return sorted(found, key=found.__getitem__)


def is_own(host: str) -> bool:
    return IPv4Address(host).is_loopback or any(str(address) == host for _, address in _adapters())
