"""The proxies' recipes, run by the real programs in front of a live server and a dead one."""

import os
import ssl
import subprocess
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address, ip_network

import httpx
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from websockets.sync.client import connect

from branchline.api import middleware
from branchline.service.records.uploads import MAX_RECORD_BYTES
from testkit import ROOT
from testkit.server.client import PATIENCE, Api, Socket, refusal
from testkit.server.services import free_port, program
from testkit.server.threaded import ThreadedServer
from testkit.waiting import eventually

RECIPES = ROOT / "deploy"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ThreadedServer(tmp_path_factory.mktemp("proxied"), proxies=[ip_network("127.0.0.1")]) as running:
        yield running


def write_certificate(folder):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name, day = x509.Name.from_rfc4514_string("CN=test"), timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), critical=False)
        .sign(key, hashes.SHA256())
    )
    (folder / "fullchain.pem").write_bytes(certificate.public_bytes(Encoding.PEM))
    (folder / "privkey.pem").write_bytes(key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))


def recipe(name, *changes):
    text = (RECIPES / name).read_text()
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return text


def nginx(folder, port, upstreams):
    site = recipe(
        "nginx.conf",
        ("server 127.0.0.1:8000;", "".join(f"server {each};" for each in upstreams)),
        ("listen 443", f"listen 127.0.0.1:{port}"),
        ("/etc/letsencrypt/live/trains.example", str(folder)),
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {temporary} {site} }}"
    )
    return [program("nginx"), "-p", folder, "-e", "stderr", "-c", "nginx.conf"]


def caddy(folder, port, upstreams):
    names = f"https://127.0.0.1:{port} https://trains.example:{port}"
    site = recipe(
        "Caddyfile",
        ("127.0.0.1:8000", " ".join(upstreams)),
        ("health_interval 2s", "health_interval 100ms"),
        ("trains.example {", f"{names} {{\nbind 127.0.0.1\ntls fullchain.pem privkey.pem"),
    )
    (folder / "Caddyfile").write_text(f"{{\nadmin off\nauto_https off\n}}\n{site}")
    return [program("caddy"), "run", "--config", "Caddyfile"]


@contextmanager
def running(command, folder):
    home = {name: str(folder) for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")}
    with subprocess.Popen(command, cwd=folder, env={"PATH": os.environ["PATH"], **home}) as process:
        try:
            yield
        finally:
            process.kill()


@pytest.mark.parametrize("proxy", [nginx, caddy])
def test_a_proxy_carries_calls_sockets_and_uploads_and_hides_the_metrics(proxy, server, tmp_path):
    write_certificate(tmp_path)
    port, trust = free_port(), ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    command = proxy(tmp_path, port, [f"127.0.0.1:{free_port()}", server.url.removeprefix("http://")])
    with running(command, tmp_path), Api(f"https://127.0.0.1:{port}") as api:
        eventually(lambda: api.http.get("/readyz").is_success, httpx.TransportError)
        answers = [api.stranger.call("POST", "/players", {"name": "Ada"}) for _ in range(4)]
        assert all("Secure" in answer.headers["set-cookie"] for answer in answers)

        ada = api.player()
        game, origin = ada.start("easy"), ada.cookie(Origin=api.url)
        url = f"wss://127.0.0.1:{port}/api/v1/games/{game}/socket"
        with connect(url, ssl=trust, proxy=None, additional_headers=origin) as connection:
            socket = Socket(connection)
            socket.send({"type": "hello"})
            assert socket.next("snapshot")["view"]["you"] == 0
            assert socket.act(ada.move(game))["type"] == "ack"

        assert ada.call("GET", "/players/me", headers={"Host": "trains.example"}).json()["name"] == "Ada"
        assert ada.call("POST", "/records", content=b"{}".ljust(MAX_RECORD_BYTES)).status_code == 422
        with httpx.Client(base_url=api.url, verify=trust, trust_env=False, timeout=PATIENCE) as http:
            assert [http.get(path).status_code for path in ("/metrics", "/metrics/", "/%6detrics")] == [
                403
            ] * 3


@pytest.mark.parametrize("proxy", [nginx, caddy])
def test_a_proxy_goes_on_serving_a_lone_server_that_is_not_ready(proxy, server, tmp_path, monkeypatch):
    async def never():
        return False

    monkeypatch.setattr(server.service, "is_ready", never)
    checks = []
    monkeypatch.setattr(middleware, "check_head", lambda scope: checks.append(scope["path"]))
    write_certificate(tmp_path)
    port = free_port()
    command = proxy(tmp_path, port, [server.url.removeprefix("http://")])
    with running(command, tmp_path), Api(f"https://127.0.0.1:{port}") as api:
        if proxy is caddy:
            eventually(lambda: len(checks) >= 2)  # It has judged the first check by the time of the second.
        eventually(lambda: api.stranger.call("GET", "/presets").is_success, httpx.TransportError)
        assert refusal(api.http.get("/readyz")) == (503, "storage_unavailable")


def test_the_unit_has_a_home_that_it_can_read():
    settings = [line.partition("=") for line in recipe("branchline.service").splitlines()]
    [state] = (value for name, _, value in settings if name == "StateDirectory")
    assert ("Environment", "=", f"HOME=/var/lib/{state}") in settings
