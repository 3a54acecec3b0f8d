"""The failure that users see as a message, without a traceback."""


class PacelineError(Exception):
    """An expected failure. Its message says what is wrong, where, and what to do."""


class UsageError(PacelineError):
    """A command was given something that it does not take."""
