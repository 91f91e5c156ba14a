"""`check` and `check_all` as an instructor's notebook has them.

There the `judge` block below each `check` tries the examples together with the hidden cases, so
these have nothing to add. `release` gives students the real ones.
"""


def check(function: object) -> None:
    pass


def check_all() -> None:
    pass
