"""The cookie that holds a browser's token.

Cookies ignore ports, so every server on a host is sent those of the others. Each database therefore has a
cookie name of its own, and a server writes and deletes no other. A copy of a database has the same name, so
the cookie keeps the latest few tokens, and each server uses the first that it knows.
"""

import hashlib

from starlette.requests import HTTPConnection
from starlette.responses import Response

SHARED_COOKIE = "branchline"
"""Every 0.1.0 server's name for it. It is only read: such a server may still need it, as after a rollback."""
# Browsers cap a cookie's life at 400 days.
_SECONDS = 400 * 24 * 3600
MOST_TOKENS = 4


def cookie_name(push_key: str) -> str:
    """The push key is made with the database, and stays with it through backups and moves."""
    # The Python client keeps whatever follows "branchline=" out of its log.
    return f"{hashlib.sha256(push_key.encode()).hexdigest()[:12]}-{SHARED_COOKIE}"


def own_secrets(connection: HTTPConnection) -> list[str]:
    """The tokens under this database's name, newest first."""
    value = connection.cookies.get(connection.app.state.cookie_name, "")
    return [secret for secret in value.split(".", MOST_TOKENS)[:MOST_TOKENS] if secret]


def secrets_in_cookies(connection: HTTPConnection) -> list[str]:
    """Those that may be tokens of this server, in the order to try them."""
    return [secret for secret in (*own_secrets(connection), connection.cookies.get(SHARED_COOKIE)) if secret]


def set_cookie_header(request: HTTPConnection, token: str) -> str:
    return _header(request, [token, *(secret for secret in own_secrets(request) if secret != token)])


def _header(request: HTTPConnection, secrets: list[str]) -> str:
    state, response = request.app.state, Response()
    # Behind a proxy that is not named, only the page's address or the public one shows HTTPS.
    page = request.headers.get("origin") or request.headers.get("referer") or state.service.site.url
    https = request.scope["scheme"] == "https" or page.startswith("https://")
    value = ".".join(secrets[:MOST_TOKENS])
    response.set_cookie(state.cookie_name, value, _SECONDS, httponly=True, samesite="lax", secure=https)
    return response.headers["set-cookie"]


def remove_from_cookie(response: Response, request: HTTPConnection, token: str) -> None:
    if others := [secret for secret in own_secrets(request) if secret != token]:
        response.headers["Set-Cookie"] = _header(request, others)
    else:
        response.delete_cookie(request.app.state.cookie_name, httponly=True)
