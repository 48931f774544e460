"""Stands between the client and the real server, to play a bad network, a busy host or a later release."""

import asyncio
import json
import time
from typing import NamedTuple

from branchline.api.server.socket_protocol import EXTENSION


class Request(NamedTuple):
    method: str
    path: str
    query: str
    body: object
    at: float


class Meddler:
    """ASGI middleware. Until it is told otherwise, it only takes notes."""

    def __init__(self, server):
        self._server = server
        self._app = server._server.config.loaded_app
        server._server.config.loaded_app = self
        self.reset()

    def reset(self):
        self.requests, self.hellos, self.sockets = [], [], []
        self.rewrite_frame = lambda frame: [frame]
        self.close_new_sockets = None
        self._planned = []

    def answer(self, path, status, content, headers=(), times=1):
        """The next calls of a path that ends so get this answer, and never reach the server."""
        body = content if isinstance(content, bytes) else json.dumps(content).encode()

        async def respond(scope, receive, send):
            raw = [(name.encode(), value.encode()) for name, value in dict(headers).items()]
            await send({"type": "http.response.start", "status": status, "headers": raw})
            await send({"type": "http.response.body", "body": body})

        self._planned += [(path, respond)] * times

    def refuse(self, path, status, code, headers=(), times=1):
        self.answer(path, status, {"status": status, "code": code, "detail": "Not now."}, headers, times)

    def lose_answer(self, path):
        """The server carries out the next such call, and the connection breaks before its answer is in."""

        async def respond(scope, receive, send):
            async def headers_only(message):
                if message["type"] == "http.response.start":
                    await send(message)

            await self._app(scope, receive, headers_only)

        self._planned.append((path, respond))

    def calls(self, path):
        return [request for request in self.requests if request.path.endswith(path)]

    def tell(self, frame):
        self._to_sockets({"type": "websocket.send", "text": json.dumps(frame)})

    def close_sockets(self, code=1012):
        self._to_sockets({"type": "websocket.close", "code": code})

    def _to_sockets(self, message):
        async def each():
            await asyncio.gather(*(send(message) for send in self.sockets), return_exceptions=True)

        self._server.run(each())

    async def __call__(self, scope, receive, send):
        await {"http": self._http, "websocket": self._socket}.get(scope["type"], self._app)(
            scope, receive, send
        )

    async def _http(self, scope, receive, send):
        body, more = b"", True
        while more:
            message = await receive()
            body, more = body + message.get("body", b""), message.get("more_body")
        path, query = scope["path"], scope["query_string"].decode()
        self.requests.append(
            Request(scope["method"], path, query, json.loads(body or "null"), time.monotonic())
        )
        unread = [{"type": "http.request", "body": body}]

        async def again():
            return unread.pop() if unread else await receive()

        plan = next((plan for plan in self._planned if path.endswith(plan[0])), None)
        if plan:
            self._planned.remove(plan)
        await (plan[1] if plan else self._app)(scope, again, send)

    async def _socket(self, scope, receive, send):
        self.requests.append(Request("SOCKET", scope["path"], scope["query_string"].decode(), None, 0))
        if self.close_new_sockets:
            await receive()
            await send({"type": "websocket.accept"})
            return await send({"type": "websocket.close", "code": self.close_new_sockets})

        async def noted():
            message = await receive()
            if message.get("text"):
                self.hellos.append(json.loads(message["text"]))
            return message

        # The server writes its frames through its protocol, and not by `send`.
        protocol = scope["extensions"][EXTENSION]
        write = protocol.write
        protocol.write = lambda texts: write(
            [json.dumps(frame) for text in texts for frame in self.rewrite_frame(json.loads(text))]
        )
        self.sockets.append(send)
        return await self._app(scope, noted, send)
