"""The examples in the pages under docs/."""

import re
import subprocess
import sys

from testkit import ROOT

DOCS = ROOT / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def block(name, language):
    """The page's first fenced block in this language."""
    return re.search(rf"^```{language}\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)[1]


def play_the_example_game(url):
    """Runs the API page's script, which plays a whole game against a bot, and checks what it prints."""
    command = [sys.executable, "-c", block("programmers/api.md", "python"), url]
    finished = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert re.fullmatch(r"Totals: \[-?\d+, -?\d+\]\n", finished.stdout), finished.stderr
