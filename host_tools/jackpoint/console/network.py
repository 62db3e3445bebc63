"""Finds which of the laptop's addresses a phone in the room can reach."""

import ipaddress

import ifaddr

from jackpoint.base.errors import Problem

# Home routers first. The last range is mostly containers and virtual machines.
_PRIVATE = [ipaddress.ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def chosen(lan: bool, address: str | None) -> list[str]:
    """What the options ask for, the likeliest first. A public address is used only if it is named."""
    if address:
        try:
            parsed = ipaddress.IPv4Address(address)
        except ValueError as error:
            raise Problem(f"'{address}' is not an IPv4 address, such as 192.168.1.20") from error
        if parsed.is_unspecified or address == "127.0.0.1":
            raise Problem(f"a phone cannot reach {address}; use --lan to have the address found")
        return [address]
    if not lan:
        return []
    own = {
        ipaddress.IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4
    }
    found = [str(ip) for block in _PRIVATE for ip in sorted(own) if ip in block]
    if not found:
        raise Problem("this laptop is on no private network; join one, or name an address with --lan-address")
    return found
