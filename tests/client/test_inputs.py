"""Addresses, links, tokens and pauses."""

import logging
import math
import time
from email.utils import formatdate

import pytest

from branchline.client import AsyncClient, Refused
from branchline.client.backoff import LONGEST_PAUSE, Backoff
from branchline.client.links import game_id, server_url, split_link
from branchline.retry_after import retry_after

NOWHERE = "http://127.0.0.1:1"


@pytest.mark.parametrize(
    ("link", "server"),
    [
        ("http://127.0.0.1:8000/games/ab12", "http://127.0.0.1:8000"),
        (" HTTPS://Trains.example/games/ab12/\n", "https://trains.example"),
        ("https://trains.example/play/games/ab12?from=chat#move-3", "https://trains.example/play"),
        ("http://[::1]:8000/games/ab12", "http://[::1]:8000"),
    ],
)
def test_a_link_names_its_server_and_game(link, server):
    assert (split_link(link), game_id(link)) == ((server, "ab12"), "ab12")


@pytest.mark.parametrize(
    "link", ["", "secret", "trains.example/games/secret", "http://x/secret", "http://x/games/../secret"]
)
def test_a_bad_link_is_refused_and_not_quoted(link):
    with pytest.raises(ValueError, match="link looks like") as caught:
        split_link(link)
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize(
    "url",
    [
        "secret",
        "ftp://secret",
        "http://",
        "http://x:secret",
        "http://x:99999",
        "http://a:secret@x",
        "http://x?secret",
    ],
)
def test_a_bad_address_is_refused_and_not_quoted(url):
    with pytest.raises(ValueError, match="server's address") as caught:
        server_url(url)
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize("token", ["", "secret\r\nX: y", "secrét", "Bearer secret"])
def test_a_bad_token_is_refused_and_not_quoted(token):
    with pytest.raises(ValueError, match=r"^A token is one word of ASCII characters\.$"):
        AsyncClient(NOWHERE, token)


@pytest.mark.parametrize("patience", [-1, math.nan])
def test_patience_is_a_length_of_time(patience):
    with pytest.raises(ValueError, match="patience"):
        AsyncClient(NOWHERE, patience=patience)


def test_no_url_log_or_error_holds_the_token(meddler, client, caplog):
    caplog.set_level(logging.DEBUG)
    for library in ("httpx", "httpcore", "websockets", "websockets.client"):
        caplog.set_level(logging.DEBUG, library)
    ada = client("Ada")
    game = ada.create_game("europe")
    with pytest.raises(Refused) as caught:
        game.start()
    # The server shares this process, and its log is not the client's to keep.
    log = "".join(record.getMessage() for record in caplog.records if not record.name.startswith("uvicorn"))
    assert "set-cookie" in log
    urls = [(request.path, request.query) for request in meddler.requests]
    told = f"{log} {urls} {caught.value!r} {ada!r} {game!r}"
    # In pieces, since a log may cut a long line short.
    assert [at for at in range(len(ada.token) - 7) if ada.token[at : at + 8] in told] == []


def test_pauses_grow_to_a_limit_and_differ_from_client_to_client():
    backoff = Backoff(math.inf)
    pauses = [backoff.next_pause(0) for _ in range(20)]
    assert pauses[:6] == sorted(pauses[:6])
    assert pauses[0] <= 0.2 < LONGEST_PAUSE / 2 <= pauses[-1] <= LONGEST_PAUSE
    assert len({Backoff(60).next_pause(0) for _ in range(10)}) == 10


def test_patience_counts_from_the_first_failure():
    backoff = Backoff(60)
    assert backoff.next_pause(1000, asked=5) > 5
    assert backoff.next_pause(1059) <= 1
    assert (backoff.next_pause(1059, asked=5), backoff.next_pause(1060)) == (None, None)
    assert Backoff(0).next_pause(0) is None


def test_retry_after_is_seconds_or_a_date():
    headers = ["3", "-1", "nan", "inf", "soon", None, "Sun, 06 Nov 1994 08:49:37 GMT"]
    assert [retry_after(header) for header in headers] == [3, 0, None, None, None, None, 0]
    assert retry_after(formatdate(time.time() + 1000, usegmt=True)) == pytest.approx(1000, abs=60)
