"""Telling when two spellings mean the same."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from functools import lru_cache
from heapq import nsmallest
from itertools import count, pairwise

from branchline.rules.ticket_to_ride.board.file_format import MAX_NAME

RESERVED_IDS = ("constructor",)
"""Every JavaScript object has a property of this name."""
COLOR_NAMES = {
    **dict.fromkeys(("gray", "any", "wild", "neutral", "none", "colorless", "colourless"), "grey"),
    **dict.fromkeys(("purple", "violet", "magenta", "lilac", "lila", "rosa", "rose"), "pink"),
    **dict.fromkeys(("grau", "gris"), "grey"),
    **dict.fromkeys(("rot", "rouge"), "red"),
    **dict.fromkeys(("gelb", "jaune"), "yellow"),
    **dict.fromkeys(("grun", "vert"), "green"),
    **dict.fromkeys(("blau", "bleu"), "blue"),
    **dict.fromkeys(("weiss", "blanc"), "white"),
    **dict.fromkeys(("schwarz", "noir"), "black"),
}

# Letters that Unicode does not take apart into a plain one and an accent.
_PLAIN = str.maketrans(
    {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "\u0131": "i"}
)


def _unaccented(text: str) -> str:
    if text.isascii():
        return text.lower()
    parts = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    return "".join(char for char in parts if not unicodedata.combining(char))


def caseless(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


@lru_cache(4096)
def folded(text: str) -> str:
    """The text without case, accents, spacing or punctuation."""
    if text.isascii() and text.isalnum():
        return text.lower()
    return "".join(char for char in _unaccented(text) if unicodedata.category(char)[0] in "LNM") or text


def new_id(name: str, taken: Collection[str] = ()) -> str:
    words = re.findall("[a-z0-9]+", re.sub("['’]", "", _unaccented(name)))
    if not words or words[0][0].isdigit() or "-".join(words) in RESERVED_IDS:
        words.insert(0, "city")
    stem = "-".join(words)[: MAX_NAME - 5]
    return next(free for n in count(1) if (free := stem if n == 1 else f"{stem}-{n}") not in taken)


def nearest(text: str, names: Iterable[str], likeness: float = 0.7) -> str:
    """The name that was probably meant, or nothing."""
    by_key: dict[str, str] = {}
    for name in names:
        by_key.setdefault(folded(name[:MAX_NAME]), name)
    key = folded(text[:MAX_NAME])
    # difflib is slow on long, repetitive names, so it judges only the few that share most pairs of letters.
    likely = nsmallest(3, by_key, key=lambda other: len(_pairs(key) ^ _pairs(other)))
    return "".join(by_key[close] for close in get_close_matches(key, likely, 1, likeness))


@lru_cache(4096)
def _pairs(key: str) -> frozenset[tuple[str, str]]:
    return frozenset(pairwise(f" {key} "))
