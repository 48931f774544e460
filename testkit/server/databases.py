"""Branchline servers on a database of the test's choice."""

import subprocess

import httpx
from prometheus_client.parser import text_string_to_metric_families

from testkit.server.client import PATIENCE
from testkit.server.live import BRANCHLINE, clean_environment
from testkit.server.services import free_port
from testkit.server.threaded import ThreadedServer
from testkit.waiting import eventually


def threaded(folder, database, bot_delay=0, **options):
    server = ThreadedServer(folder, bot_delay, **options)
    server.database = str(database)
    return server


class Process:
    """A real `branchline serve`, so that it can be killed. It starts at once; `wait` until it is ready."""

    def __init__(self, folder, command=BRANCHLINE, **settings):
        port = free_port()
        self.url, self._output = f"http://127.0.0.1:{port}", folder / f"{port}.log"
        settings = {"port": port, "bot_delay": 0, "rate_limits": "off", **settings}
        variables = {f"BRANCHLINE_{name.upper()}": str(value) for name, value in settings.items()}
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                [*command, "serve"],
                cwd=folder,
                env=clean_environment(**variables),
                stdout=output,
                stderr=subprocess.STDOUT,
            )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()

    def wait(self):
        def ready():
            assert self.process.poll() is None, self.log()
            return get(self, "/readyz").is_success

        eventually(ready, httpx.TransportError)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def log(self):
        return self._output.read_text()


def get(server, path):
    return httpx.get(f"{server.url}{path}", timeout=PATIENCE, trust_env=False, verify=False)


def metrics(server):
    """Ours, without their prefix. A label's value follows a colon."""
    return {
        ":".join([sample.name.removeprefix("branchline_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(get(server, "/metrics").text)
        for sample in family.samples
        if sample.name.startswith("branchline_")
    }
