"""The address that invitations carry. Nothing here opens a connection."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr

from branchline.service.support.public_url import PublicUrl, is_local_name

# Friends cannot reach the bridges of containers and virtual machines, or the end of a VPN.
# Linux and macOS name an interface by a prefix, and Windows describes it in words.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge\d|veth|virbr|vmnet|vboxnet|cni|podman|lx[cd]|u?tun|tap|wg|zt)"
    r"|virtual|vmware|vpn|wireguard|tailscale|zerotier",
    re.IGNORECASE,
)
_HOST_NAME = re.compile(r"[a-z0-9_.-]+|[0-9a-f:.]+")
_HOME_NETWORKS = [ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_DEFAULT_PORTS = {"http": 80, "https": 443}
_FORM = "write it like https://trains.example or http://192.168.1.20:8000"


def interfaces() -> list[tuple[str, str]]:
    """This machine's IPv4 addresses, each with its interface's name."""
    return [
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]


def network_address(found: Iterable[tuple[str, str]]) -> str | None:
    """The address that someone on the same network most likely reaches."""

    def unlikeliness(interface: tuple[str, IPv4Address]) -> tuple[bool, list[bool]]:
        name, address = interface
        return bool(_VIRTUAL.search(name)), [address not in network for network in _HOME_NETWORKS]

    parsed = ((name, IPv4Address(address)) for name, address in found)
    usable = [
        (name, address) for name, address in parsed if not (address.is_loopback or address.is_link_local)
    ]
    return str(min(usable, key=unlikeliness)[1]) if usable else None


def local_site(bound: str, port: int, found: Iterable[tuple[str, str]]) -> PublicUrl:
    """Where a server that listens on this address is reached, if no public URL is given."""
    address = ip_address(bound)
    if address.is_unspecified:
        address = ip_address(network_address(found) or "127.0.0.1")
    host = f"[{address}]" if address.version == 6 else str(address)
    return PublicUrl(f"http://{host}:{port}", "loopback" if address.is_loopback else "network")


def public_site(url: str) -> PublicUrl:
    """Raises `ValueError` with the reason if the URL cannot be the root of this server."""
    try:
        parts = urlsplit(url.strip())
        # Written as a browser writes an origin, since it is compared with one.
        host, number = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise ValueError(_FORM) from None
    if (
        parts.scheme not in _DEFAULT_PORTS
        or not _HOST_NAME.fullmatch(host)
        or "@" in parts.netloc
        or number == 0
    ):
        raise ValueError(_FORM)
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError("Branchline needs a host name or port of its own, so the URL cannot have a path")
    port = "" if number in (None, _DEFAULT_PORTS[parts.scheme]) else f":{number}"
    origin = f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{port}"
    return PublicUrl(origin, "loopback" if is_local_name(host) else "public")
