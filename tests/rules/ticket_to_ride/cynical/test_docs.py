"""The pages about the cards stay true."""

import os
import re
import shutil
import subprocess
import sys

from branchline.rules.ticket_to_ride.cynical.options import CynicalOptions
from testkit import docs

ROOT = docs.DOCS.parent


def test_the_manual_names_every_option():
    assert [
        name
        for name in CynicalOptions.model_fields
        if f"`{name}`" not in docs.page("reference/ticket-to-ride.md")
    ] == []


def test_the_example_card_takes_only_its_entry_and_its_test(tmp_path):
    entry, test = re.findall(
        r"^```python\n(.*?)^```", docs.page("contributors/adding-a-card.md"), re.MULTILINE | re.DOTALL
    )
    for folder in ("src", "tests", "testkit", "docs"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    cards = tmp_path / "src/branchline/rules/ticket_to_ride/cynical/cards/catalogue.py"
    before, end, after = cards.read_text(encoding="utf-8").rpartition(")\n\nCARDS =")
    cards.write_text(
        before + entry.removeprefix("_CARDS = (\n").removesuffix(")\n") + end + after, encoding="utf-8"
    )
    with (tmp_path / "tests/rules/ticket_to_ride/cynical/test_cards.py").open("a", encoding="utf-8") as tests:
        tests.write(test)

    script = """
from tests.rules.ticket_to_ride.cynical import test_cards, test_options, test_timing

test_cards.test_signal_failure_adds_two_cards_of_any_colour()
test_cards.test_every_card_has_a_test_here()
test_timing.test_the_cards_are_those_printed_and_in_that_order()
test_options.test_the_deal_is_as_the_shuffle_page_says(3)
assert test_options.pack_size(test_options.dealt(extension_cards=["signal-failure"])) == 33
"""
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "src")}
    command = [sys.executable, "-c", script]
    finished = subprocess.run(
        command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=60
    )
    assert finished.returncode == 0, finished.stderr
