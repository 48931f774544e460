"""The cookie that holds a browser's token.

Cookies ignore ports, so every server on a host is sent those of the others. Each database therefore has a
cookie name of its own, and a server writes and deletes no other.
"""

import hashlib

from starlette.requests import HTTPConnection
from starlette.responses import Response

SHARED_COOKIE = "branchline"
"""Every 0.1.0 server's name for it. It is only read: such a server may still need it, as after a rollback."""
# Browsers cap a cookie's life at 400 days.
_SECONDS = 400 * 24 * 3600


def cookie_name(push_key: str) -> str:
    """The push key is made with the database, and stays with it through backups and moves."""
    # The Python client keeps whatever follows "branchline=" out of its log.
    return f"{hashlib.sha256(push_key.encode()).hexdigest()[:12]}-{SHARED_COOKIE}"


def own_cookie(connection: HTTPConnection) -> str | None:
    return connection.cookies.get(connection.app.state.cookie_name)


def secrets_in_cookies(connection: HTTPConnection) -> list[str]:
    """Those that may be tokens of this server, in the order to try them."""
    return [secret for secret in (own_cookie(connection), connection.cookies.get(SHARED_COOKIE)) if secret]


def set_cookie_header(request: HTTPConnection, token: str) -> str:
    state, response = request.app.state, Response()
    # Behind a proxy that is not named, only the page's address or the public one shows HTTPS.
    page = request.headers.get("origin") or request.headers.get("referer") or state.service.site.url
    https = request.scope["scheme"] == "https" or page.startswith("https://")
    response.set_cookie(state.cookie_name, token, _SECONDS, httponly=True, samesite="lax", secure=https)
    return response.headers["set-cookie"]


def delete_cookie(response: Response, request: HTTPConnection) -> None:
    response.delete_cookie(request.app.state.cookie_name, httponly=True)
