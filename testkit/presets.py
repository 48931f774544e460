"""For tests that must hold for every title."""

import pytest

from branchline.titles import MANIFESTS, PRESETS, TITLES

every_preset = pytest.mark.parametrize("preset", PRESETS)
every_title = pytest.mark.parametrize("preset", [title.presets[0].id for title in TITLES.values()])


def shortest(preset):
    return dict(MANIFESTS[PRESETS[preset].title].short_options)
