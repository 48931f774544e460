"""Each fault that a review can name has its words in the browser, with the same parameters."""

import json
import re
from importlib import import_module
from pathlib import Path

import pytest

TITLES = Path(__file__).parents[3] / "static/src/titles"


@pytest.mark.parametrize("title", ["carcassonne", "age_of_steam", "tramways"])
def test_every_fault_has_its_words(title):
    lines = import_module(f"branchline.bots.{title}.review.faults").LINES
    words = json.loads((TITLES / title / "locales/review/en.json").read_text())
    assert {key for key in words if key.startswith("advice.fault_")} == {f"advice.{code}" for code in lines}
    for code, line in lines.items():
        # An option of a `select`, such as `city {city}`, is no parameter.
        message = re.sub(r"(, select),(?: \w+ \{\w+\})+", r"\1", words[f"advice.{code}"])
        assert set(re.findall(r"{(\w+)[,}]", message)) == set(re.findall(r"{(\w+)}", line)), code
