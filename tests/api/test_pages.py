"""What is served outside the API: the client's files, health and metrics."""

import asyncio
import mimetypes
import re
from pathlib import Path

import httpx
import pytest
from fastapi import FastAPI, Request
from starlette.datastructures import URL

from branchline.api.routes import pages
from testkit.server.client import refusal


@pytest.fixture
def web(tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "WEB", tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    ("path", "file"),
    [("/", "index.html"), ("/games/any", "index.html"), ("/docs", "docs.html"), ("/icon.svg", "icon.svg")],
)
def test_a_page_is_served_or_said_not_to_be_built(api, web, path, file):
    assert refusal(api.http.get(path)) == (503, "client_not_built")
    (web / file).write_text(file)
    answer = api.http.get(path)
    assert (answer.text, answer.headers["cache-control"]) == (file, "no-cache")
    assert answer.headers["content-security-policy"].startswith("default-src 'self'")


@pytest.mark.parametrize(
    ("file", "accepted", "sent"),
    [
        ("a.js", "gzip, br", b"br"),
        ("a.js", "gzip", b"gzip"),
        ("a.js", "", b"plain"),
        ("b.js", "br", b"plain"),
    ],
)
def test_an_asset_comes_as_its_compressed_copy_if_it_has_one_and_that_is_accepted(web, file, accepted, sent):
    (web / "assets").mkdir()
    for name, content in {"a.js": "plain", "a.js.br": "br", "a.js.gz": "gzip", "b.js": "plain"}.items():
        (web / "assets" / name).write_text(content)
    scope = {"method": "GET", "headers": [(b"accept-encoding", accepted.encode())]}
    response = asyncio.run(pages.Assets().get_response(file, scope))
    assert (Path(response.path).read_bytes(), response.media_type) == (sent, "text/javascript")
    assert response.headers.get("content-encoding") == (None if sent == b"plain" else sent.decode())


@pytest.mark.parametrize(
    ("path", "media_type"),
    [
        ("/", "text/html; charset=utf-8"),
        ("/sw.js", "text/javascript; charset=utf-8"),
        ("/favicon.ico", "image/svg+xml"),
        ("/icon-192.png", "image/png"),
        ("/manifest.webmanifest", "application/manifest+json"),
        ("/assets/a.js", "text/javascript; charset=utf-8"),
        ("/assets/a.css", "text/css; charset=utf-8"),
        ("/assets/a.woff2", "font/woff2"),
    ],
)
def test_a_file_has_its_type_whatever_the_machine_says(web, monkeypatch, path, media_type):
    mimetypes.init()
    for suffix in pages.MEDIA_TYPES:
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    (web / "assets").mkdir()
    for name in ("index.html", "icon.svg", f"{path[1:]}.gz", f"{path[1:]}.br", path[1:] or "index.html"):
        (web / name).touch()
    app = FastAPI()
    pages.router.serve(app.router, "")
    app.mount("/assets", pages.Assets())

    async def media_types():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost") as http:
            for accepted in ("", "gzip", "br"):
                answer = await http.get(path, headers={"Accept-Encoding": accepted})
                assert answer.headers["content-type"] == media_type

    asyncio.run(media_types())


def test_nothing_in_a_request_chooses_the_file(api, web, monkeypatch):
    for name in ("sw.js", "secret.txt"):
        (web / name).write_text(name)
    # An old Starlette makes such a URL of a crafted Host.
    monkeypatch.setattr(Request, "url", URL("http://localhost/secret.txt"))
    assert api.http.get("/sw.js", params={"name": "secret.txt"}).text == "sw.js"


def test_a_trailing_slash_is_dropped_without_naming_a_host_or_scheme(api):
    answer = api.http.get("/games/any/?a=1")
    assert (answer.status_code, answer.headers["location"]) == (307, "/games/any?a=1")


def test_no_cache_may_keep_a_view(ada, game):
    assert ada.call("GET", f"/games/{game}/view").headers["cache-control"] == "no-store"


def test_the_server_says_that_it_is_well(api):
    assert api.http.get("/healthz").json() == {"status": "ok"}


def test_metrics_count_moves_and_name_no_game(api, ada, game):
    def moves():
        text = api.http.get("/metrics").text
        assert game not in text
        return float(re.search(r"^branchline_moves_total (.*)", text, re.MULTILINE)[1])

    before = moves()
    ada.act(game)
    assert moves() == before + 1
