"""The application on uvicorn."""

import logging
import socket
import sys
from collections.abc import Sequence

import uvicorn

from branchline.api.app import create_app
from branchline.api.limits.sizes import MAX_BYTES
from branchline.api.server import process
from branchline.api.server.http_protocol import BoundedHttp
from branchline.api.server.socket_protocol import SocketProtocol
from branchline.service.alerts.endpoint_guard import Network
from branchline.service.app import Service


class Server(uvicorn.Server):
    _gc_policy: process.GcPolicy | None = None

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        """Takes the process over. `serve` alone leaves it as it is."""
        process.raise_file_limit()
        sys.setswitchinterval(process.SWITCH_SECONDS)
        self._gc_policy = process.GcPolicy()
        super().run(sockets)

    async def on_tick(self, counter: int) -> bool:
        if self._gc_policy:
            self._gc_policy.tick(counter)
        return await super().on_tick(counter)


def create_server(
    service: Service,
    trusted_proxies: Sequence[Network] = (),
    rate_limits: bool = True,
    *,
    loopback: bool = True,
    forwarded_metrics: bool = False,
) -> uvicorn.Server:
    """`loopback` says that it will listen on a loopback address, where it answers only to known names."""
    app = create_app(service, rate_limits=rate_limits, loopback=loopback, forwarded_metrics=forwarded_metrics)
    return Server(
        uvicorn.Config(
            app,
            http=BoundedHttp,
            ws=SocketProtocol,
            proxy_headers=bool(trusted_proxies),
            forwarded_allow_ips=[form for network in trusted_proxies for form in _forms(network)],
            server_header=False,
            log_config=None,
            # A game's path is its invitation, and uvicorn notes each socket's at the level of info.
            access_log=False,
            log_level=max(logging.WARNING, logging.getLogger().level),
            ws_max_size=MAX_BYTES,
            ws_per_message_deflate=False,  # Patches are too small to repay it, and direct writes skip it.
            timeout_graceful_shutdown=5,
        )
    )


def _forms(network: Network) -> list[str]:
    """A server that listens on `::` sees an IPv4 proxy at a mapped address."""
    mapped = [f"::ffff:{network.network_address}/{96 + network.prefixlen}"] if network.version == 4 else []
    return [str(network), *mapped]
