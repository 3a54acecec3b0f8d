"""The failure that users see as a message, without a traceback."""

import errno
import re


class PacelineError(Exception):
    """An expected failure. Its message says what is wrong, where, and what to do."""


class UsageError(PacelineError):
    """A command was given something that it does not take."""


def is_disk_full(error: Exception) -> bool:
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return True
    # DuckDB, dbt, Arrow, SQLite and Node pass on words, not the system's code.
    return bool(re.search("(?i)no space left|ENOSPC|quota exceeded|or disk is full", str(error)))
