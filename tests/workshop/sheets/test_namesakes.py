"""A board whose cities' names read alike comes back from a spreadsheet with the same network."""

import pytest

from testkit.ticket_to_ride.sample_boards import alps, read, saved

FORMATS = ["csv", "xlsx"]


def renamed(*names):
    board = alps()
    for city, name in zip(board["cities"], names, strict=False):
        city["name"] = name
    return {**board, "london": [city["id"] for city in board["cities"][:4]]}


FIRST, SECOND = (city["id"] for city in alps()["cities"][:2])


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    "names",
    [
        ("Newport", "Newport"),
        ("Newport", "NEWPORT", "newport"),
        ("Straße", "Strasse"),
        ("\uff32oma", "Roma"),
        ("Münster", "Munster", "Mun-ster"),
        (SECOND, FIRST),
        ("Newport", "Newport", f"Newport [{SECOND}]"),
        ("=A1", "=A1"),
        ("7", "7"),
        ("Total", "Total"),
    ],
    ids=str,
)
def test_the_board_comes_back_as_it_was(names, format):
    board = renamed(*names)
    assert read(saved(board, format)).board == board


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    "other", ["New  Port", "New Port ", "New\u00a0Port", "New Po\u00adrt", "\u200bNew Port"]
)
def test_names_that_a_reader_tidies_into_one_keep_their_own_routes(other, format):
    assert read(saved(renamed("New Port", other), format)).board == renamed("New Port", "New Port")


@pytest.mark.parametrize("name", ["City", "Name", "Board name"])
def test_a_city_with_no_position_is_not_taken_for_a_heading(name):
    board = renamed("Newport", name)
    board["cities"] = [{"id": city["id"], "name": city["name"]} for city in board["cities"]]
    del board["london"]
    assert read(saved(board, "csv")).board == board


def test_only_namesakes_carry_their_ids():
    text = saved(renamed("Newport", "Newport"), "csv").decode()
    assert f"Newport [{SECOND}]" in text
    assert text.count("[") == text.count("Newport [")
