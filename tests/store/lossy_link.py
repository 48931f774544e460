"""A link to the test's own PostgreSQL, on loopback, that can break in the middle of a COMMIT."""

import socket
from contextlib import suppress
from threading import Event, Thread

from testkit.server.services import postgresql


class LossyLink:
    def __init__(self, url):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._port = postgresql().port
        self.url = url.replace(f":{self._port}/", f":{self._listener.getsockname()[1]}/")
        self.down, self.broke = False, Event()
        self._plan, self._sockets = None, []

    def __enter__(self):
        Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *error):
        _cut(self._listener, *self._sockets)
        for each in (self._listener, *self._sockets):
            each.close()

    def lose(self, what, *, after=0, stay_down=False):
        """Lets `after` commits by. Of the next it loses the "commit", the "answer", or "nothing"."""
        self.broke.clear()
        self._plan = [after, what, stay_down]

    def mend(self):
        self._plan, self.down = None, False

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = socket.create_connection(("127.0.0.1", self._port))
                for each in (near, far):
                    each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._sockets += [near, far]
                on_answer = []
                Thread(target=self._forward, args=(near, far, on_answer), daemon=True).start()
                Thread(target=self._backward, args=(near, far, on_answer), daemon=True).start()

    def _forward(self, near, far, on_answer):
        writes = False
        with suppress(OSError):
            while (data := near.recv(65536)) and not self.down:
                writes = writes or b"pg_current_xact_id" in data
                if writes and b"COMMIT\0" in data and self._plan:
                    self._plan[0] -= 1
                    if self._plan[0] < 0:
                        (_, what, stay_down), self._plan = self._plan, None
                        if what == "commit":  # PostgreSQL is left waiting for it.
                            self._break(near, stay_down)
                            return
                        on_answer.append((what, stay_down))
                far.sendall(data)
        _cut(near, far)

    def _backward(self, near, far, on_answer):
        with suppress(OSError):
            while data := far.recv(65536):
                if on_answer:
                    what, self.down = on_answer.pop()
                    if what == "nothing":
                        near.sendall(data)
                    self._break(near, self.down)
                    break
                near.sendall(data)
        _cut(near, far)

    def _break(self, near, stay_down):
        self.down = stay_down
        self.broke.set()
        _cut(near)


def _cut(*sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
