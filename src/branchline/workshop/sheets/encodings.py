"""The text in a user's file, whose encoding chardet detects."""

import codecs
from collections.abc import Sequence
from typing import NamedTuple

from branchline.rules.errors import Malformed

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
USUAL = ("ascii", *_UNICODE, "cp1252")
"""For records, positions and tokens. They hold too few accents to tell one code page from another."""
SPREADSHEETS = (
    *USUAL,
    *("cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1258", "cp874"),
    *("cp932", "cp949", "big5", "gb18030", "mac_roman", "cp850"),
    "iso8859-1",  # Without it, chardet takes English with one accent for cp850.
)
"""For boards: what spreadsheets save CSV in. Not cp1257, which chardet takes short French for."""


class Decoded(NamedTuple):
    text: str
    guess: str | None
    """The encoding's name, unless it is a usual one."""


def decode(data: bytes, encodings: Sequence[str] = USUAL) -> Decoded:
    """Raises `Malformed` unless the bytes are text in one of these encodings."""
    import chardet  # Here, as most commands read no file.

    # All of the file is examined: its only accent may come at the end.
    found = chardet.detect(data, include_encodings=encodings, prefer_superset=True, max_bytes=len(data) + 1)
    if (encoding := found["encoding"]) is None:
        raise not_text()
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise not_text() from None
    text = text.rstrip("\x00\x1a").replace("\ufeff", "")  # DOS's end of file; files that were joined.
    if "\x00" in text:
        raise not_text()
    return Decoded(text, None if codecs.lookup(encoding).name in USUAL else encoding)


def not_text() -> Malformed:
    return Malformed("not_text", "The file is not JSON, CSV or xlsx, or it is damaged.")
