"""Text as people type it."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

# Letters that Unicode does not split into a base and an accent.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "\u0131": "i"})


def fold(text: str) -> str:
    """Letters and digits alone, without case or accents: `Zoë O'Neil` is `zoeoneil`."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN))


def closest(text: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that `text` most likely misspells."""
    folded = {fold(choice): choice for choice in choices}
    matches = get_close_matches(fold(text), folded, n=1, cutoff=cutoff)
    return folded[matches[0]] if matches else None
