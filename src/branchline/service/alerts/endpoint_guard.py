"""The guard against SSRF: a push endpoint is a user's input, and must not reach a private network."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

import httpx

from branchline.service.support.errors import Invalid

Address = IPv4Address | IPv6Address
Network = IPv4Network | IPv6Network

# The only IPv6 range in public use. Mapped, NAT64 and site-local addresses are all outside it.
_GLOBAL_UNICAST = IPv6Network("2000::/3")
# These carry or relay to an IPv4 address, which might be private. Older Pythons take the last for public.
_NOT_QUITE_PUBLIC = (IPv6Network("2002::/16"), IPv6Network("2001::/32"), IPv4Network("192.0.0.0/24"))


def is_public(address: Address) -> bool:
    if isinstance(address, IPv6Address) and address not in _GLOBAL_UNICAST:
        return False
    return address.is_global and not address.is_multicast and all(address not in n for n in _NOT_QUITE_PUBLIC)


def may_reach(scheme: str, address: Address, allowed: Sequence[Network]) -> bool:
    """`allowed` are the operator's own networks, where plain HTTP will do too."""
    return any(address in network for network in allowed) or (scheme == "https" and is_public(address))


def check_endpoint(endpoint: str, allowed: Sequence[Network]) -> httpx.URL:
    """All that can be judged without looking a name up. Its addresses are judged at each sending."""
    refusal = Invalid("invalid_endpoint", "A push endpoint must be an HTTPS URL on a public address.")
    try:
        url = httpx.URL(endpoint)
        host = url.host
    except (httpx.InvalidURL, ValueError):
        raise refusal from None
    if url.scheme not in ("https", "http") or not host or url.userinfo or not 0 < (url.port or 443) < 2**16:
        raise refusal
    try:
        acceptable = may_reach(url.scheme, ip_address(host), allowed)
    except ValueError:
        acceptable = bool(allowed) or (url.scheme == "https" and _looks_public(host))
    if not acceptable:
        raise refusal
    return url


def _looks_public(name: str) -> bool:
    *rest, last = name.rstrip(".").split(".")
    # A name that ends in a number is an address in another notation, such as 0x7f.1.
    return bool(rest) and last[:1].isalpha() and last not in ("localhost", "local", "internal")
