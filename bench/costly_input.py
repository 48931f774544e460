"""What costly input takes, as a ratio of CPU time to an ordinary input of its kind. Linux only.

Run `python -m bench.costly_input [SRC...]`, where SRC is the source folder of another version to compare.
"""

import io
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

import httpx
from openpyxl import Workbook

from testkit.server.live import BRANCHLINE, LiveServer

ONES = [1] * 32_000
UNKNOWN = {f"{number:x}": 1 for number in range(7000)}
MOST_BYTES = 1 << 30
"""For a command, which might otherwise fill the machine."""


class Case(NamedTuple):
    name: str
    path: str
    ordinary: bytes
    costly: bytes
    times: int


def compact(document: object) -> bytes:
    return json.dumps(document, separators=(",", ":")).encode()


def workbook(row: int) -> bytes:
    book, file = Workbook(), io.BytesIO()
    for page in (book.worksheets[0], *(book.create_sheet() for _ in range(19))):
        page.cell(row, 1).number_format = "0.00"
    book.save(file)
    return file.getvalue()


def cases(game: str, prompt: str) -> Iterator[Case]:
    def move(**action: object) -> bytes:
        return compact({"id": "a", "prompt": prompt, "action": {"type": "keep_tickets", **action}})

    def lobby(**fields: object) -> bytes:
        return compact({"preset": "europe", **fields})

    def record(moves: int) -> bytes:
        return compact({"format": "branchline-record", "log": [{}] * moves})

    actions = f"/games/{game}/actions"
    yield Case("keep_tickets, 32,000 ones", actions, move(tickets=[1]), move(tickets=ONES), 50)
    yield Case("7,000 unknown keys in an action", actions, move(a=1), move(**UNKNOWN), 50)
    short, long = (lobby(options={"cards_left_out": cards}) for cards in ([1], ONES))
    yield Case("32,000 ones in an option", "/games", short, long, 50)
    yield Case("7,000 unknown keys in a body", "/games", lobby(a=1), lobby(**UNKNOWN), 50)
    few, many = (compact({"board": {"cities": [[]] * count}}) for count in (1, 690_000))
    yield Case("Balance request, 690,000 []", "/balance-reports", few, many, 5)
    yield Case("Record, 1.3 million {}", "/records", record(1), record(1_300_000), 1)
    yield Case("Workbook, last row of 20 sheets", "/boards/check", workbook(1), workbook(2**20), 1)


def cpu_seconds(pid: int) -> float:
    """Of a server's threads and workers, and of workers that it has ended."""
    seconds = sum(map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[13:15]))
    total = seconds / os.sysconf("SC_CLK_TCK")
    for thread in Path(f"/proc/{pid}/task").iterdir():
        total += int((thread / "schedstat").read_text().split()[0]) / 1e9
        total += sum(cpu_seconds(int(child)) for child in (thread / "children").read_text().split())
    return total


def post(server: Any, http: httpx.Client, path: str, body: bytes, times: int) -> tuple[float, int]:
    before = cpu_seconds(server.process.pid)
    statuses = [http.post(path, content=body).status_code for _ in range(times)]
    return (cpu_seconds(server.process.pid) - before) / times, statuses[-1]


def served(server: Any, http: httpx.Client) -> Iterator[tuple[str, str]]:
    game = http.post("/games", json={"preset": "europe"}).json()["id"]
    http.post(f"/games/{game}/seats", json={"bot": "easy"})
    http.post(f"/games/{game}/start")
    while (prompt := http.get(f"/games/{game}/legal").raise_for_status().json()["prompt"]) is None:
        pass
    for case in cases(game, prompt):
        post(server, http, case.path, case.ordinary, 2)  # Starts its worker.
        ordinary, _ = post(server, http, case.path, case.ordinary, 50)
        costly, status = post(server, http, case.path, case.costly, case.times)
        yield case.name, f"{costly / ordinary:7.1f}× {costly * 1000:8.1f} ms  {status}"


def score(command: list[str], players: int) -> tuple[float, str]:
    with tempfile.NamedTemporaryFile() as file:
        file.write(compact({"players": [1] * players}))
        file.flush()
        limited = ["prlimit", f"--data={MOST_BYTES}", *command, "score", file.name]
        process = subprocess.Popen(limited, stderr=subprocess.DEVNULL)
        _, status, used = os.wait4(process.pid, 0)
    ending = "out of memory" if os.WIFSIGNALED(status) else "refused"
    return used.ru_utime + used.ru_stime, f"{ending} at {used.ru_maxrss >> 10} MB"


def measured(source: str) -> Iterator[tuple[str, str]]:
    command = ["env", f"PYTHONPATH={Path(source).resolve()}", *BRANCHLINE]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = stack.enter_context(LiveServer(folder, command=command))
        token = server.register("Ada")["token"]
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        http = stack.enter_context(httpx.Client(base_url=f"{server.url}/api/v1", headers=headers, timeout=90))
        yield from served(server, http)
    (ordinary, _), (costly, ending) = score(command, 1), score(command, 5_000_000)
    yield "score, 10 MB of ones", f"{costly / ordinary:7.1f}× {costly * 1000:8.1f} ms  {ending}"


def main() -> None:
    sources = [*sys.argv[1:], "src"]
    for row in zip(*map(measured, sources), strict=True):
        print(f"{row[0][0]:33}", *(f"{figures:27}" for _, figures in row), sep=" | ", flush=True)


if __name__ == "__main__":
    main()
