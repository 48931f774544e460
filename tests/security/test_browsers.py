"""What protects a browser: cookies, origins, headers, and whose word on HTTPS counts."""

import json
from collections import defaultdict
from ipaddress import ip_network

import pytest
from click.testing import CliRunner
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from websockets.sync.client import connect

from branchline.api.limits import rates
from branchline.api.server.run import create_server
from branchline.cli.serve.command import serve
from branchline.service.support.public_url import PublicUrl
from testkit.server import contract
from testkit.server.client import PATIENCE, Api, refusal
from testkit.server.threaded import PUBLIC_URL, ThreadedServer

FOREIGN = ["https://other.example", "http://127.0.0.1:1", "null", "", f"{PUBLIC_URL}.other.example"]


def flags(answer):
    return {flag.strip().split("=")[0] for flag in answer.headers["set-cookie"].split(";")}


def register(api, **headers):
    return api.stranger.call("POST", "/players", {"name": "Ada"}, headers=headers)


def test_every_write_refuses_the_cookie_from_another_site(api, ada, game):
    values = defaultdict(lambda: "0" * 24, id=game, n=0)
    bodies = {"/api/v1/players": {"name": "Ada"}, "/api/v1/players/sign-in": {"code": "0"}}
    for template, operations in contract.openapi()["paths"].items():
        for method in set(operations) - {"get"}:
            sent = ada.cookie(Origin=FOREIGN[0])
            answer = api.http.request(
                method, template.format_map(values), json=bodies.get(template), headers=sent
            )
            assert refusal(answer) == (403, "wrong_origin"), (method, template)


@pytest.mark.parametrize("origin", FOREIGN)
def test_another_site_cannot_sign_a_browser_in(api, ada, origin):
    code = ada.ok("POST", "/players/me/device-link")["code"]
    attempt = api.stranger.call("POST", "/players/sign-in", {"code": code}, headers={"Origin": origin})
    assert refusal(attempt) == refusal(register(api, Origin=origin)) == (403, "wrong_origin")
    assert api.stranger.ok("POST", "/players/sign-in", {"code": code}, headers={"Origin": api.url})


@pytest.mark.parametrize("origin", FOREIGN)
def test_another_site_gets_no_socket_even_without_a_cookie(api, game, origin):
    for path in (f"games/{game}", "lobbies"):
        url = f"{api.url.replace('http', 'ws')}/api/v1/{path}/socket"
        with connect(url, origin=origin, proxy=None) as socket:
            if path != "lobbies":
                socket.send('{"type": "hello"}')
            assert json.loads(socket.recv(PATIENCE))["code"] == "wrong_origin"


def test_the_plain_page_of_an_https_site_is_another_site(api, ada):
    sent = ada.cookie(Host="trains.example", Origin="http://trains.example")
    assert refusal(api.stranger.call("POST", "/players/me/device-link", headers=sent)) == (
        403,
        "wrong_origin",
    )


def test_no_other_site_is_let_read_an_answer(api):
    asking = {"Origin": FOREIGN[0], "Access-Control-Request-Method": "GET"}
    for method in ("OPTIONS", "GET"):
        assert (
            "access-control-allow-origin" not in api.http.request(method, "/healthz", headers=asking).headers
        )


def test_the_cookie_keeps_its_flags_when_it_is_renewed(api, ada):
    always = {api.cookie_name, "HttpOnly", "Max-Age", "Path", "SameSite"}
    for page, more in [
        ({}, {"Secure"}),
        ({"Referer": f"{PUBLIC_URL}/"}, {"Secure"}),
        ({"Referer": api.url}, set()),
    ]:
        assert (
            flags(api.stranger.call("GET", "/players/session", headers=ada.cookie(**page))) == always | more
        )


@pytest.mark.parametrize(
    ("proxies", "believed"), [([], False), (["10.0.0.0/8"], False), (["127.0.0.1"], True)]
)
def test_forwarded_headers_count_only_from_a_named_proxy(tmp_path, monkeypatch, proxies, believed):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "*")  # uvicorn's own setting must not count.
    monkeypatch.setattr(rates.NEW_PLAYERS, "amount", 1)
    named = [ip_network(proxy) for proxy in proxies]
    with ThreadedServer(tmp_path, proxies=named, rate_limits=True) as server, Api(server.url) as api:
        server.service.site = PublicUrl(server.url, "loopback")
        first = register(api, **{"X-Forwarded-For": "203.0.113.1", "X-Forwarded-Proto": "https"})
        assert ("Secure" in flags(first)) == believed
        assert register(api, **{"X-Forwarded-For": "203.0.113.2"}).is_success == believed
        # A client can put what it likes before the address that the proxy adds.
        assert register(api, **{"X-Forwarded-For": "203.0.113.3, 203.0.113.1"}).status_code == 429


def test_a_named_proxy_is_known_by_its_mapped_address_too(tmp_path):
    service = ThreadedServer(tmp_path)
    with service:
        config = create_server(service.service, [ip_network("10.1.0.0/16")]).config
    trusted = ProxyHeadersMiddleware(None, config.forwarded_allow_ips).trusted_hosts
    hosts = ["10.1.2.3", "::ffff:10.1.2.3", "10.2.0.1", "::ffff:10.2.0.1", "127.0.0.1"]
    assert [host in trusted for host in hosts] == [True, True, False, False, False]


def test_serve_limits_rates_and_trusts_no_proxy_unless_told(monkeypatch):
    def settings(*arguments):
        given = serve.make_context("serve", list(arguments)).params
        return [str(network) for network in given["trusted_proxy"]], given["rate_limits"]

    monkeypatch.delenv("BRANCHLINE_RATE_LIMITS", raising=False)
    assert settings() == ([], True)
    monkeypatch.setenv("BRANCHLINE_RATE_LIMITS", "off")
    monkeypatch.setenv("BRANCHLINE_TRUSTED_PROXY", "127.0.0.1, 10.0.0.0/8")
    assert settings() == (["127.0.0.1/32", "10.0.0.0/8"], False)
    assert settings("--rate-limits=on", "--trusted-proxy=::1") == (["::1/128"], True)
    assert "'*' does not appear to be" in CliRunner().invoke(serve, ["--trusted-proxy=*"]).output


@pytest.mark.parametrize(
    "path", ["/", "/docs", "/sw.js", "/assets/none.js", "/api/v1/presets", "/api/v1/players/me"]
)
def test_every_answer_has_a_policy_that_allows_no_other_host_and_no_inline_script(api, path):
    headers = api.http.get(path).headers
    policy = {
        name: sources for name, *sources in map(str.split, headers["content-security-policy"].split(";"))
    }
    assert policy.pop("img-src") == ["'self'", "data:"]
    assert policy["default-src"] == ["'self'"]
    assert policy["frame-ancestors"] == policy["base-uri"] == policy["object-src"] == ["'none'"]
    assert {source for sources in policy.values() for source in sources} == {"'self'", "'none'"}
    assert (headers["x-content-type-options"], headers["referrer-policy"]) == ("nosniff", "same-origin")


@pytest.mark.parametrize(
    "name",
    [
        "Zoë",
        "李雷",
        "محمد",
        "नमस्ते",
        "می‌خواهم",
        "👩‍👩‍👧",
        "<img src=x onerror=f()>",
        "'; DROP TABLE x;--",
        "{0} %s",
    ],
)
def test_a_name_in_any_script_stays_the_text_that_it_is(api, bob, name):
    player = api.player(name)
    game = bob.start(player)
    player.ok("POST", f"/games/{game}/chat", {"text": name})
    bob.ok("PUT", f"/games/{game}/host", {"seat": 1})
    said, notice = bob.get(game, "chat")["messages"]
    assert [bob.get(game)["seats"][1]["name"], said["name"], said["text"]] == [name] * 3
    assert notice["text"] == f"{name} is now the host."
