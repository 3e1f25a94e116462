"""What is left of a text once all that the eye would miss is taken away."""

import re
import unicodedata

# What draws nothing, beyond the format characters: Unicode's other default-ignorables, and Braille's blank.
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
_BY_SCRIPT = {
    "CYRILLIC {} LETTER": {
        "A": "Aa", "VE": "B", "IE": "Ee", "KA": "K", "EM": "M", "EN": "H", "O": "Oo", "ER": "Pp", "ES": "Cc", "TE": "T",
        "U": "Yy", "HA": "Xx", "DZE": "Ss", "BYELORUSSIAN-UKRAINIAN I": "Ii", "JE": "Jj", "SHHA": "Hh", "QA": "Qq",
        "WE": "Ww", "KOMI DE": "Dd",
    },
    "GREEK {} LETTER": {
        "ALPHA": "Aa", "BETA": "B", "EPSILON": "E", "ZETA": "Z", "ETA": "H", "IOTA": "Ii", "KAPPA": "K", "MU": "M",
        "NU": "Nv", "OMICRON": "Oo", "RHO": "Pp", "TAU": "T", "UPSILON": "Yu", "CHI": "X",
    },
}  # fmt: skip
_AS_LATIN = {
    ord(unicodedata.lookup(f"{script.format(case)} {name}")): latin
    for script, letters in _BY_SCRIPT.items()
    for name, twins in letters.items()
    for case, latin in zip(("CAPITAL", "SMALL"), twins, strict=False)
}


def skeleton(text: str) -> str:
    """Case, width, spacing and invisible characters go, and Cyrillic and Greek twins of Latin letters become those."""
    seen = "".join(each for each in _UNSEEN.sub("", text) if unicodedata.category(each) != "Cf")
    seen = re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKD", seen))
    # A name that is wholly in another script keeps its own rules of case, unless it could be read as Latin.
    as_latin = seen.translate(_AS_LATIN)
    is_foreign = any(each.isalpha() and "\u0370" <= each <= "\u052f" for each in as_latin)
    folded = seen.casefold().translate(_AS_LATIN) if is_foreign else as_latin.casefold()
    return " ".join(unicodedata.normalize("NFC", folded).split())
