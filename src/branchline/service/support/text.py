"""Validation of names and other text that people type."""

import unicodedata

from branchline.service.support.errors import Invalid

MAX_NAME = 40

# These reorder the text around them, so a name could garble the sentence that it stands in.
_DIRECTION_CONTROLS = frozenset(("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"))
# Hangul fillers and the empty Braille cell: letters and signs to Unicode, but drawn as nothing.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"


def clean_name(name: str) -> str:
    return clean_text(name, "invalid_name", "A name")


def clean_text(text: str, code: str, what: str) -> str:
    """One line that can be shown, as typed but for its spacing."""
    text = " ".join(text.split())
    if any(
        unicodedata.category(char) in ("Cc", "Cs") or unicodedata.bidirectional(char) in _DIRECTION_CONTROLS
        for char in text
    ):
        raise Invalid(code, f"{what} cannot hold control characters.")
    if all(unicodedata.category(char) in ("Cf", "Zs", "Mn") or char in _BLANKS for char in text):
        raise Invalid(code, f"{what} needs at least one visible character.")
    return text
