"""This machine's addresses that a phone might reach. They come from its adapters; no host is asked."""

from ipaddress import IPv4Address

import ifaddr

_UNLIKELY = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "vmware", "wsl", "vpn")
_TUNNELS = ("tun", "utun", "tap", "wg", "tailscale", "zt", "ppp")


def local_hosts() -> list[str]:
    """The likeliest first: a home network's, before a tunnel's or a virtual machine's."""
    found: dict[str, tuple[bool, ...]] = {}
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.casefold()
        virtual = name.startswith(_TUNNELS) or any(part in name for part in _UNLIKELY)
        for host in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = IPv4Address(host)
            if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                found[host] = virtual, not address.is_private, not host.startswith("192.168.")
    return sorted(found, key=found.__getitem__)
