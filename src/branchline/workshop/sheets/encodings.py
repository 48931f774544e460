"""Text from bytes that do not say what they are."""

import codecs
import re
import unicodedata
from contextlib import suppress
from itertools import islice, pairwise
from typing import NamedTuple

from branchline.rules.errors import Malformed

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_LEGACY = {
    "cp1252": "Windows-1252",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "mac_roman": "Mac Roman",
    "cp850": "DOS 850",
    "cp932": "Shift JIS",
}
"""The likeliest first. A general detector needs more than the few accents of a list of names."""
_USUAL_SIGNS = "–—’“”„…°×\u00a0\u2018"
_WORDS_JUDGED = 500
_SEARCHED = 2 * 1024 * 1024
_ACCENTED_WORD = re.compile(r"(?<![A-Za-z])[A-Za-z]*+[^\x00-\x7f][^\x00-@\[-`{-\x7f]*")


class Decoded(NamedTuple):
    text: str
    guess: str | None = None
    """The encoding's name, if it is an unusual one that was only guessed."""


def decode(data: bytes) -> Decoded:
    with suppress(UnicodeDecodeError):
        return Decoded(_checked(data.decode(_unicode_form(data))))
    readings = {}
    for encoding in () if _unicode_form(data) != "utf-8" else _LEGACY:
        with suppress(UnicodeDecodeError):
            readings[encoding] = data.decode(encoding)
    if not readings:
        raise not_text()
    best = min(readings, key=lambda encoding: _oddness(readings[encoding]))
    return Decoded(_checked(readings[best]), None if best == "cp1252" else _LEGACY[best])


def _unicode_form(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:400]
    if start.count(0) * 4 > len(start):
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    return "utf-8"


def _checked(text: str) -> str:
    text = text.rstrip("\x00\x1a").replace("\ufeff", "")  # DOS's end of file; files that were joined.
    if "\x00" in text:
        raise not_text()
    return text


def not_text() -> Malformed:
    return Malformed("not_text", "The file is not JSON, CSV or xlsx, or it is damaged.")


def _oddness(text: str) -> int:
    """How unlike names its words are."""
    odd = 0
    for found in islice(_ACCENTED_WORD.finditer(text, 0, _SEARCHED), _WORDS_JUDGED):
        word = found[0][:40]
        scripts = {unicodedata.name(char, "?").split()[0] for char in word if char.isalpha()}
        odd += sum(not (char.isalpha() or char in _USUAL_SIGNS) for char in word)
        odd += sum(char in _USUAL_SIGNS and char not in "’–\u00a0" for char in word[1:-1])
        odd += not word.isupper() and any(
            a.isalpha() and b.isupper() and not b.isascii() for a, b in pairwise(word)
        )
        odd += "LATIN" in scripts and (len(scripts) > 1 or bool(re.search(r"[^\x00-\x7f]{4}", word)))
        odd += scripts == {"LATIN"} and len(word) > 2 and not re.search("[A-Za-z]", word)
    return odd
