"""A client that stops reading is cut off, and one that reads slowly is not.

The tests run each check themselves, so none waits for a timer.
"""

import json
import socket

import pytest

from branchline.api.server import stalls
from branchline.api.server.http_protocol import PARSED_AT_ONCE
from branchline.api.server.socket_protocol import MOST_UNSENT_BYTES
from testkit.server.client import PATIENCE
from testkit.waiting import eventually

MASK = bytes(4)


def get(path, *headers):
    return "\r\n".join([f"GET {path} HTTP/1.1", "Host: localhost", *headers, "", ""]).encode()


SCHEMA = get("/openapi.json")  # Far larger than the system's buffers, as they are set here.


def upgrade(game):
    key = "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ=="
    headers = ("Connection: upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13", key)
    return get(f"/api/v1/games/{game}/socket", *headers)


def frame(first_byte, payload=b""):
    return bytes([first_byte, 0x80 | len(payload)]) + MASK + payload


class Line:
    """A client with a small buffer, and the server's side of its connection."""

    def __init__(self, server):
        self.server, self.socket = server, socket.socket()
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        self.socket.settimeout(PATIENCE)
        self.socket.connect(("127.0.0.1", int(server.url.rpartition(":")[2])))
        self.address = self.socket.getsockname()

    def look(self, probe):
        """Runs on the server's loop. None once the server has let the connection go."""

        async def look():
            for protocol in self.server._server.server_state.connections:
                if protocol.client == self.address:
                    return probe(protocol)
            return None

        return self.server.run(look())

    def unsent(self):
        return self.look(lambda protocol: protocol.transport.get_write_buffer_size())

    def check(self):
        self.look(lambda protocol: (protocol._watch.stop(), protocol._watch._check()))

    def read(self, count):
        data = bytearray()
        while len(data) < count and (more := self.socket.recv(count - len(data))):
            data += more
        return bytes(data)

    def read_until(self, mark, times=1):
        data = b""
        while data.count(mark) < times:
            data += (more := self.socket.recv(1 << 16))
            assert more
        return data

    def open_socket(self, game):
        self.socket.sendall(upgrade(game))
        self.read_until(b"\r\n\r\n")
        self.socket.sendall(frame(0x81, b'{"type": "hello"}'))
        self.read_until(b'"presence"')

    def is_cut_off(self):
        eventually(lambda: self.check() or self.unsent() is None)
        with pytest.raises(ConnectionResetError):
            self.read(1 << 30)
        return True


@pytest.fixture
def line(server, monkeypatch, caplog):
    monkeypatch.setattr(stalls, "SEND_BUFFER_BYTES", 4096)
    line = Line(server)
    with line.socket:
        yield line
    eventually(lambda: not server._server.server_state.tasks)
    assert [record.message for record in caplog.get_records("call")] == []


@pytest.mark.parametrize(
    "sent",
    [SCHEMA, get("/openapi.json", "Connection: close"), SCHEMA * 50, get("/healthz") * 300],
    ids=["one answer", "while closing", "pipelined", "small answers"],
)
def test_a_client_that_reads_no_answer_is_cut_off(line, sent):
    line.socket.sendall(sent)
    eventually(line.unsent)
    assert line.is_cut_off()


def test_the_checks_run_by_themselves(server, monkeypatch):
    monkeypatch.setattr(stalls, "STALL_SECONDS", 0.04)
    line = Line(server)
    with line.socket:
        line.socket.sendall(SCHEMA * 50)
        eventually(lambda: line.socket.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR))


def test_a_slow_reader_gets_every_answer_and_an_idle_one_stays(api, line):
    schema = api.http.get("/openapi.json").content
    line.socket.sendall(SCHEMA * 2 + get("/api/v1/nowhere"))
    received = b""
    while len(received) + 40_000 < 2 * len(schema):
        received += line.read(40_000)
        for _ in range(stalls.CHECKS - 1):
            line.check()
    assert (received + line.read_until(b"not_found")).count(schema) == 2
    for _ in range(2 * stalls.CHECKS):
        line.check()
    assert line.unsent() == 0


def test_pipelined_requests_wait_unparsed_and_are_answered_in_order(line):
    small, last = get("/healthz"), get("/api/v1/nowhere")
    line.socket.sendall(SCHEMA + small * 500 + last)
    eventually(line.unsent)
    assert 0 < line.look(lambda protocol: len(protocol.pipeline)) <= PARSED_AT_ONCE // len(small)
    assert line.look(lambda protocol: protocol.flow.read_paused)
    assert line.read_until(b"nothing at this path").count(b'\r\n\r\n{"status":"ok"}') == 500


def test_a_pipelined_body_arrives_whole(line):
    body = json.dumps({"name": "Di"}).ljust(5 * PARSED_AT_ONCE).encode()
    head = get("/api/v1/players", "Content-Type: application/json", f"Content-Length: {len(body)}")
    line.socket.sendall(get("/healthz") + (head.replace(b"GET", b"POST") + body) * 2)
    assert line.read_until(b'"token"', 2).count(b"HTTP/1.1 201") == 2


def test_an_answer_that_a_socket_overtakes_is_given_up(line, game):
    line.socket.sendall(SCHEMA * 2)
    eventually(line.unsent)
    eventually(lambda: line.look(lambda protocol: not protocol.flow.read_paused))
    line.socket.sendall(upgrade(game))
    eventually(lambda: line.look(lambda protocol: type(protocol).__name__ == "SocketProtocol"))
    assert line.is_cut_off()


def test_a_socket_that_reads_nothing_is_cut_off(line, game):
    line.open_socket(game)
    line.socket.sendall(frame(0x81, b"{}") * 2500)  # Each gets an error frame.
    eventually(line.unsent)
    assert line.is_cut_off()


def test_a_socket_that_reads_slowly_stays(line, game):
    line.open_socket(game)
    line.socket.sendall(frame(0x89, bytes(125)) * 1600)
    eventually(lambda: line.unsent() > 160_000)
    for _ in range(4):
        line.read(40_000)
        for _ in range(stalls.CHECKS - 1):
            line.check()
    line.socket.sendall(frame(0x81, b"{}"))
    assert line.read_until(b"malformed_frame")


def test_pings_and_empty_fragments_do_not_pile_up(line, game):
    line.open_socket(game)
    fragments = frame(0x01, b"{") + frame(0x00) * 1000 + frame(0x00, b"}")
    line.socket.sendall(frame(0x89, bytes(125)) * 16_000 + fragments)
    eventually(lambda: line.look(lambda protocol: protocol.frames[-1:] == [b"}"]))
    assert line.look(lambda protocol: len(protocol.frames)) == 2
    assert line.unsent() <= 2 * MOST_UNSENT_BYTES
