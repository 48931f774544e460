"""Invisible characters neither block nor deceive, wherever a person types."""

import pytest

from testkit import fixtures
from testkit.server.tables import do, seats

server = fixtures.module_server

DROPPED = {
    "\u202a+44 20 7946 0958\u202c": "+44 20 7946 0958",
    "Ada\u202egnp.exe": "Adagnp.exe",
    "\ufeff\u2066A\u200bd\xada\u2069\u200f": "Ada",
    "A\u200dd\u200ca\ufe0f\u034f": "Ada",
    "Ada\U000e0068\U000e0069": "Ada",
    "\u3164Ada\u2800\u200b L\0\x1b": "Ada L",
}
NEEDED = [
    "👩🏽\u200d🔧 🏳\ufe0f\u200d🌈 ❤\ufe0f\u200d🔥 🏃\u200d♀\ufe0f 1\ufe0f\u20e3",
    "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    "نیک\u200cپی",
    "ශ්\u200dරී क्\u200cष",
    "葛\U000e0100城",
]


@pytest.mark.parametrize(("typed", "kept"), [*DROPPED.items(), *((text, text) for text in NEEDED)])
def test_only_what_an_emoji_or_a_script_needs_is_kept(api, ada, typed, kept):
    game = api.player("Host").lobby()
    assert do(ada, "POST", game, "chat", {"text": typed})["text"] == kept
    assert ada.ok("PATCH", "/players/me", {"name": typed})["name"] == kept
    assert api.player(typed).registration["name"] == kept
    host = api.player("Host")
    assert do(host, "POST", host.lobby(), "seats", {"guest": typed})["seats"][1]["name"] == kept


@pytest.mark.parametrize(
    ("first", "second", "alike"),
    [
        ("Ada", "ada", True),
        ("Ada", "\u0410d\u0430", True),
        ("Ada", "\uff21\U0001d5bda", True),
        ("Alice", "AIice", True),
        ("Zoë", "Zoe\u0308", True),
        ("نیکپی", "نیک\u200cپی", True),
        ("Ian", "Lan", False),
        ("Zoë", "Zoe", False),
    ],
)
def test_a_name_that_looks_like_another_at_the_table_gets_a_number(api, first, second, alike):
    host = api.player(first)
    game = host.lobby(api.player(second))
    assert seats(host, game, "name") == [first, f"{second} 2" if alike else second]
