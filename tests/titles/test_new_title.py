"""The toy in `toy/` follows docs/contributors/adding-a-title.md, and works with no edit to any other file."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from testkit import ROOT
from testkit.server.live import clean_environment

TOY = Path(__file__).parent / "toy"
FOLDERS = ("rules", "titles")
FOR_EVERY_TITLE = (
    "tests/titles/test_conformance.py",
    "tests/service/test_every_title.py",
    "tests/client/test_every_title.py",
)


def test_the_toy_has_under_200_lines():
    files = [file for folder in FOLDERS for file in (TOY / folder).rglob("*.py")]
    assert 0 < sum(len(file.read_text().splitlines()) for file in files) < 200


def add_new_file(source, target):
    assert not Path(target).exists(), f"The toy would replace {target}"
    shutil.copy(source, target)


@pytest.mark.slow
def test_the_toy_laid_over_a_copy_of_the_package_passes_its_own_tests_and_those_for_every_title(tmp_path):
    package = tmp_path / "src" / "branchline"
    shutil.copytree(ROOT / "src" / "branchline", package)
    for folder in FOLDERS:
        shutil.copytree(TOY / folder, package / folder, dirs_exist_ok=True, copy_function=add_new_file)
    for resource in ("alembic", "static"):
        (tmp_path / resource).symlink_to(ROOT / resource)
    options = ["-v", "--tb=short", "-k", "toy", "-p", "no:cacheprovider", f"--basetemp={tmp_path / 'runs'}"]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", *options, *FOR_EVERY_TITLE, TOY / "own_tests.py"],
        cwd=ROOT,
        env=clean_environment(PYTHONPATH=str(package.parent)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    passed = {line.split("::")[0] for line in run.stdout.splitlines() if " PASSED" in line}
    assert passed == {*FOR_EVERY_TITLE, "tests/titles/toy/own_tests.py"}
