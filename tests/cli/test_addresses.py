"""Which address invitations carry, and what the banner says of it. Nothing here opens a connection."""

from pathlib import Path

import pytest

from branchline.cli.serve.addresses import local_site, public_site
from branchline.cli.serve.command import banner

LOOPBACK, DOCKER, WIFI = ("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "192.168.1.20")


@pytest.mark.parametrize(
    ("bound", "found", "url", "reach"),
    [
        ("127.0.0.1", [WIFI], "http://127.0.0.1:8000", "loopback"),
        ("::1", [WIFI], "http://[::1]:8000", "loopback"),
        ("10.0.0.5", [WIFI], "http://10.0.0.5:8000", "network"),
        ("0.0.0.0", [LOOPBACK, DOCKER, ("tun0", "192.168.9.9"), WIFI], "http://192.168.1.20:8000", "network"),
        ("0.0.0.0", [DOCKER, ("eth0", "203.0.113.7")], "http://203.0.113.7:8000", "network"),
        ("::", [("eth0", "203.0.113.7"), WIFI], "http://192.168.1.20:8000", "network"),
        ("0.0.0.0", [LOOPBACK, ("eth0", "169.254.3.4")], "http://127.0.0.1:8000", "loopback"),
    ],
)
def test_links_carry_the_address_that_a_friend_can_reach(bound, found, url, reach):
    assert local_site(bound, 8000, found) == (url, reach)


@pytest.mark.parametrize(
    "name", ["VirtualBox Host-Only Ethernet Adapter", "Hyper-V Virtual Ethernet Adapter", "bridge100", "tap0"]
)
def test_a_virtual_machines_network_is_passed_over_on_any_system(name):
    found = [(name, "192.168.56.1"), ("Intel(R) Wi-Fi 6", "10.0.0.4")]
    assert local_site("0.0.0.0", 8000, found).url == "http://10.0.0.4:8000"


@pytest.mark.parametrize(
    ("given", "url", "reach"),
    [
        (" HTTPS://Trains.Example:443/ ", "https://trains.example", "public"),
        ("http://züge.example:81", "http://xn--zge-hoa.example:81", "public"),
        ("http://[::1]:81", "http://[::1]:81", "loopback"),
        ("http://localhost", "http://localhost", "loopback"),
        ("http://0.0.0.0:81", "http://0.0.0.0:81", "loopback"),
    ],
)
def test_a_public_url_is_written_as_a_browser_writes_an_origin(given, url, reach):
    assert public_site(given) == (url, reach)


@pytest.mark.parametrize(
    "url",
    [
        *("trains.example", "ftp://a.example", "http://", "http://me@a.example", "http://:secret@a.example"),
        *("http://my pc", "http://a..example", "http://[::1", "http://a.example:0", "http://a.example:80000"),
    ],
)
def test_a_public_url_that_is_no_web_address_is_shown_the_form(url):
    with pytest.raises(ValueError, match="write it like"):
        public_site(url)


def test_a_public_url_cannot_have_a_path():
    with pytest.raises(ValueError, match="cannot have a path"):
        public_site("https://a.example/trains")


@pytest.mark.parametrize(
    ("bound", "public", "opens", "says"),
    [
        ("127.0.0.1", None, "http://127.0.0.1:8000", "--host 0.0.0.0"),
        ("0.0.0.0", None, "http://192.168.1.20:8000", "Friends on the same network can open"),
        ("0.0.0.0", "https://a.example", "https://a.example", "listens at http://192.168.1.20:8000"),
        ("127.0.0.1", "http://192.168.1.20:8000", "http://192.168.1.20:8000", "this computer only"),
    ],
)
def test_the_banner_says_what_to_open_and_who_else_can(bound, public, opens, says):
    text = banner(local_site(bound, 8000, [WIFI]), public and public_site(public), Path("games.db"))
    assert text.splitlines()[0].endswith(f"Open {opens}")
    assert says in text
