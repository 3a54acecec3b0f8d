"""Reading a page, and the SQL in it, without running either."""

import codecs
import re

COMMENT_OR_FENCE = re.compile(r"(?ms)<!--.*?-->|^[ \t>]*(`{3,}|~{3,})([^\n`]*)\n(.*?)^[ \t>]*\1")
TEXT = re.compile(r"""(?s)--[^\n]*|/\*.*?\*/|'[^']*'|\$\$.*?\$\$|"[^"]*\"""")


def text_of(file: bytes) -> str:
    """The same text however an editor marked its encoding or ended its lines."""
    is_wide = file.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return re.sub(r"\r\n?", "\n", file.decode("utf-16" if is_wide else "utf-8-sig"))


def without_text(sql: str) -> str:
    """The code alone, each word in its place: a comment becomes spaces, and what is quoted `?`s."""
    return TEXT.sub(lambda text: (" " if text[0][0] in "-/" else "?") * len(text[0]), sql)


def tables_named(page: bytes) -> set[str]:
    """The site tables that the page's `sql NAME` blocks name, in lower case, as `team.kit`."""
    try:
        fences = COMMENT_OR_FENCE.findall(text_of(page))
    except UnicodeDecodeError:
        return set()
    queries = [sql for _, heading, sql in fences if re.match(r"(?i)\s*sql\s+\w", heading)]
    # What stands in ${...} is JavaScript, whose quotes are not SQL's.
    plain = [re.sub(r'\$\{.*?\}|"(\w+)"', r" \1 ", sql.lower()) for sql in queries]
    names = r"(?<![\w.])(paceline|team)\s*\.\s*(\w+)"
    return {".".join(name) for sql in plain for name in re.findall(names, without_text(sql))}
