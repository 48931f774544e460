"""Which names a server on loopback answers to, and who gets its metrics."""

import socket
from ipaddress import ip_network
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from branchline.api.hosts import answers_to
from testkit.server.client import Api, refusal
from testkit.server.threaded import PUBLIC_URL, ThreadedServer

LOCAL = [
    "localhost",
    "LocalHost.:5173",
    "app.localhost:1",
    "127.0.0.1:8000",
    "127.9.9.9",
    "[::1]:80",
    "0.0.0.0",
]
FOREIGN = [
    "",
    "other.example",
    "localhost.other.example",
    "127.0.0.1.other.example",
    "notlocalhost",
    "www.trains.example",
    "trains.example.other.example",
    "other.example@localhost",
    "other.example/.localhost",
    "localhost/../file?",
    "localhost:x",
    "192.168.1.20:8000",
    "[::1",
]
FORWARDING = [
    "Forwarded",
    "Via",
    "X-Forwarded-For",
    "X-Forwarded-Host",
    "X-Forwarded-Proto",
    "X-Real-IP",
    "CF-Connecting-IP",
    "True-Client-IP",
]


@pytest.mark.parametrize("host", [*LOCAL, "trains.example", "Trains.Example:443", *FOREIGN])
def test_only_local_names_and_the_public_one_are_answered(host):
    assert answers_to(host, PUBLIC_URL) == (host not in FOREIGN)


def test_the_public_url_may_hold_an_address_and_a_port():
    assert answers_to("[2001:db8::1]:8000", "http://[2001:db8::1]:8000")
    assert answers_to("192.168.1.20", "http://192.168.1.20:8000")


@pytest.mark.parametrize("path", ["/", "/sw.js", "/assets/a.js", "/api/v1/presets", "/openapi.json"])
def test_another_name_is_refused_with_the_remedy(api, path):
    answer = api.http.get(path, headers={"Host": "other.example"})
    assert refusal(answer) == (403, "wrong_host")
    assert "--public-url" in answer.json()["detail"]


def test_another_name_gets_no_socket(api, game):
    def dial(host, path):
        to_server = socket.create_connection(("127.0.0.1", api.http.base_url.port))
        return connect(f"ws://{host}/api/v1/{path}/socket", sock=to_server, proxy=None)

    for path in (f"games/{game}", "lobbies"):
        with dial("trains.example", path) as accepted:
            assert accepted.response.status_code == 101
        with pytest.raises(InvalidStatus) as refused, dial("other.example", path):
            pass
        assert refused.value.response.status_code == 403
        assert b"wrong_host" in refused.value.response.body


def test_the_metrics_are_refused_to_whatever_came_through_a_proxy(api):
    assert api.http.get("/metrics").is_success
    for sign in [*({name: "203.0.113.1"} for name in FORWARDING), {"Host": "trains.example"}]:
        answer = api.http.get("/metrics", headers=sign)
        assert refusal(answer) == (403, "forwarded_metrics"), sign
        assert "--forwarded-metrics" in answer.json()["detail"]


def test_a_proxy_that_adds_no_header_is_known_by_its_old_protocol(server):
    with socket.create_connection(("127.0.0.1", urlsplit(server.url).port)) as connection:
        connection.sendall(b"GET /metrics HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n")
        assert connection.makefile("rb").readline().split()[1] == b"403"


@pytest.mark.parametrize("allowed", [False, True])
def test_a_server_on_a_network_answers_any_name_and_only_the_option_opens_its_metrics(tmp_path, allowed):
    options = {"loopback": False, "forwarded_metrics": allowed}
    proxies = [ip_network("127.0.0.1")]
    with ThreadedServer(tmp_path, proxies=proxies, server_options=options) as server, Api(server.url) as api:
        assert api.http.get("/metrics", headers={"Host": "other.example"}).is_success
        assert api.http.get("/metrics", headers={"X-Forwarded-For": "127.0.0.1"}).is_success == allowed
