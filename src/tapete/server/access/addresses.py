"""The address at which phones can reach this machine. Finding it sends no packet."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any

import ifaddr

EVERY_ADDRESS = ("", "0.0.0.0", "::")

# Linux and macOS name an adapter by its kind. Windows describes it in words.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vbox|vmnet|vnic|lx[cd]|cni|flannel|podman|incus|bridge"
    r"|u?tun|tap|wg|zt|ppp|ipsec|gpd|awdl|llw|ham)"
    r"|virtual|vpn|vmware|hyper-v|wsl|tailscale|zerotier|wireguard|wintun|tunnel|nordlynx"
    r"|anyconnect|hamachi|loopback|bluetooth",
    re.IGNORECASE,
)
_PHYSICAL = re.compile(r"^(en|eth|wl)|wi-?fi|wireless|ethernet", re.IGNORECASE)
_HOME_NETWORKS = [ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_OTHER_LOCAL_NETWORKS = [ip_network(each) for each in ("169.254.0.0/16", "fc00::/7", "fe80::/10")]


def lan_addresses(adapters: Iterable[Any] | None = None) -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the home network's first."""
    ranked = []
    for adapter in _adapters() if adapters is None else adapters:
        name = adapter.nice_name
        kind = 2 if _VIRTUAL.search(name) else 0 if _PHYSICAL.search(name) else 1
        for each in adapter.ips:
            if isinstance(each.ip, str):
                address = IPv4Address(each.ip)
                if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                    homely = [address not in network for network in _HOME_NETWORKS]
                    ranked.append((kind, homely, each.ip))
    return [address for _, _, address in sorted(ranked)]


def _adapters() -> Iterable[Any]:
    try:
        return ifaddr.get_adapters()
    except OSError:  # Some sandboxes do not let a program list them.
        return []


def is_this_machine(host: str) -> bool:
    """Whether a host name means a different machine to everyone who uses it."""
    try:
        address = _address(host)
    except ValueError:
        return host.lower().rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def is_at_home(host: str) -> bool:
    """Whether it is an address that the internet does not route, of the kinds that homes use."""
    try:
        address = _address(host)
    except ValueError:
        return False
    return any(address in network for network in (*_HOME_NETWORKS, *_OTHER_LOCAL_NETWORKS))


def _address(host: str) -> IPv4Address | IPv6Address:
    """A server that listens on `::` sees IPv4 addresses wrapped in IPv6 ones."""
    address = ip_address(host)
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def http_origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


@dataclass(frozen=True)
class Whereabouts:
    """Where the server listens, and the address that it was told to give out, if any."""

    host: str = "127.0.0.1"
    port: int = 0
    public_url: str | None = None

    def for_guests(self) -> str | None:
        """The origin that other devices should use, if any can."""
        return self.public_url or next(iter(self.on_networks()), None)

    def on_networks(self) -> list[str]:
        """Each origin at which it listens to other devices, the likeliest first."""
        if self.host in EVERY_ADDRESS:
            return [http_origin(each, self.port) for each in lan_addresses()]
        return [] if is_this_machine(self.host) else [http_origin(self.host, self.port)]

    def for_the_host(self) -> str:
        return http_origin("localhost" if self.host in EVERY_ADDRESS else self.host, self.port)

    def for_inviting(self, hostname: str, origin: str) -> str:
        """The origin to invite others to, from a page that was itself loaded from `origin`."""
        if self.public_url or is_this_machine(hostname):
            return self.for_guests() or origin
        return origin
