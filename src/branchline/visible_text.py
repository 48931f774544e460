"""Text that people type or paste, without the invisible characters that could garble it or deceive."""

import re
import unicodedata

# Control characters, and what Unicode calls default-ignorable. Direction controls are among them.
_INVISIBLE = (
    "\x00-\x1f\x7f-\x9f\xad\u034f\u061c\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\ufe00-\ufe0f\ufeff\ufff0-\ufffb\ufffe\uffff\U0001bca0-\U0001bca3\U0001d173-\U0001d17a"
    "\U000e0000-\U000e0fff"
)
# Hangul fillers and the empty Braille cell are letters and signs to Unicode, but are drawn as a space.
_SPACE = re.compile("[\\s\u115f\u1160\u3164\uffa0\u2800]+")

_EMOJI = "\xa9\xae\u203c\u2049\u2122\u2139\u2194-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff"
# From Arabic to Sinhala, then Tibetan, Myanmar, Khmer, Mongolian, Javanese and Adlam.
_JOINING = (
    "\u0620-\u0dff\u0f00-\u109f\u1780-\u17b3\u17b6-\u17ff\u1820-\u18af\ua980-\ua9df\U0001e900-\U0001e95f"
)
_HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_NEEDED = (
    "\U0001f3f4[\U000e0061-\U000e007a]{5}\U000e007f",  # The flags of England, Scotland and Wales.
    f"(?<=[{_EMOJI}])\ufe0f?\u200d(?=[{_EMOJI}])",
    f"(?<=[{_EMOJI}])[\ufe0e\ufe0f]",
    "(?<=[0-9#*])\ufe0f(?=\u20e3)",  # Keycaps.
    f"(?<=[{_JOINING}])[\u200c\u200d]",
    "(?<=[\u1820-\u18af])[\u180b-\u180f]",  # The forms of a Mongolian letter.
    f"(?<=[{_HAN}])[\ufe00-\ufe02\U000e0100-\U000e01ef]",  # Those of a Han character, as in family names.
)
_ANY_INVISIBLE = re.compile(f"[{_INVISIBLE}]")
_KEPT_OR_DROPPED = re.compile(f"({'|'.join(_NEEDED)})|[{_INVISIBLE}]")

_LOOK_ALIKES = {
    "CYRILLIC CAPITAL LETTER": "A=A VE=B IE=E KA=K EM=M EN=H O=O ER=P ES=C TE=T U=Y HA=X DZE=S JE=J"
    " BYELORUSSIAN-UKRAINIAN_I=l QA=Q WE=W",
    "CYRILLIC SMALL LETTER": "A=a IE=e O=o ER=p ES=c U=y HA=x DZE=s JE=j BYELORUSSIAN-UKRAINIAN_I=i"
    " SHHA=h KOMI_DE=d QA=q WE=w PALOCHKA=l",
    "GREEK CAPITAL LETTER": "ALPHA=A BETA=B EPSILON=E ZETA=Z ETA=H IOTA=l KAPPA=K MU=M NU=N OMICRON=O"
    " RHO=P TAU=T UPSILON=Y CHI=X",
    "GREEK SMALL LETTER": "ALPHA=a IOTA=i NU=v OMICRON=o RHO=p UPSILON=u",
    "ARMENIAN SMALL LETTER": "OH=o SEH=u VO=n HO=h",
    "LATIN SMALL LETTER": "ALPHA=a SCRIPT_G=g",
    "LATIN CAPITAL LETTER": "I=l",
    "DIGIT": "ZERO=O",
    "VERTICAL": "LINE=l",
}
_AS_LATIN = {
    ord(unicodedata.lookup(f"{kind} {pair[:-2].replace('_', ' ')}")): pair[-1]
    for kind, pairs in _LOOK_ALIKES.items()
    for pair in pairs.split()
}


def visible(text: str) -> str:
    """One line with single spaces. An invisible character stays only where an emoji or a script needs it."""
    kept = _KEPT_OR_DROPPED.sub(lambda found: found[1] or "", _SPACE.sub(" ", text))
    return " ".join(kept.split())


def is_blank(text: str) -> bool:
    return all(unicodedata.category(char) in ("Cf", "Zs", "Mn", "Me") for char in visible(text))


def look_alike(one: str, other: str) -> bool:
    """The same but for case and invisible characters, or for common letters of the same shape."""
    one, other = (_ANY_INVISIBLE.sub("", unicodedata.normalize("NFKD", visible(x))) for x in (one, other))
    return one.casefold() == other.casefold() or one.translate(_AS_LATIN) == other.translate(_AS_LATIN)
