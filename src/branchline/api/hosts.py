"""The Host and forwarding headers: which names the server answers to, and whether a proxy is in between."""

import re
from functools import lru_cache

from starlette.requests import HTTPConnection

from branchline.service.support.errors import Forbidden
from branchline.service.support.public_url import is_local_name

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+?)\.?)(?::[0-9]*)?")
_FORWARDING = re.compile(
    r"forwarded(-for)?|via|x-(original-)?forwarded(-.+)?|(.+-)?(real|client|connecting)-ip"
)


def _name_in(host: str) -> str:
    """A Host header without its port, which a tunnel may change. Empty if it is malformed."""
    found = _HOST.fullmatch(host.lower())
    return found[1] or found[2] if found else ""


@lru_cache(64)
def answers_to(host: str, site_url: str) -> bool:
    name = _name_in(host)
    return is_local_name(name) or name == _name_in(site_url.partition("://")[2])


def check_host(connection: HTTPConnection) -> None:
    """Stops DNS rebinding: any site can point its own name at 127.0.0.1, and then call as the same origin."""
    state, host = connection.app.state, connection.headers.get("host")
    # Every browser sends a Host. Some health checks do not.
    if state.loopback and host is not None and not answers_to(host, state.service.site.url):
        raise Forbidden(
            "wrong_host",
            "This server does not answer to that host name. Open it as localhost or, behind a proxy or "
            "tunnel, start it with --public-url set to the address in the browser's bar.",
        )


def is_forwarded(connection: HTTPConnection) -> bool:
    if any(map(_FORWARDING.fullmatch, connection.headers)):
        return True
    if connection.scope.get("http_version") == "1.0":  # nginx with no settings, which adds no header.
        return True
    # A plain tunnel adds no header, but nothing else brings a public name to a loopback address.
    host = connection.headers.get("host", "localhost")
    return connection.app.state.loopback and not is_local_name(_name_in(host))
