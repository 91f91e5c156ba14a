"""Make nbgrader and nbformat quicker to import."""

import sys


def skip_slow_import() -> None:
    """jsonschema spends 1.5 s on an optional grammar for IRIs, which no notebook schema uses."""
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
