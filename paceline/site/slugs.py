"""Names as they stand in addresses, folders and page queries."""

import hashlib
import re

from slugify import slugify


def slug(name: str) -> str:
    """A plain name as it is. Any other loses letters, so it gains a hash to stay distinct.

    It depends on that name alone, so a bookmark outlives changes to the squad.
    """
    if re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,59}", name):
        return name
    mark = hashlib.sha256(name.encode()).hexdigest()[:6]
    return f"{slugify(name, max_length=50)}-{mark}".lstrip("-")
