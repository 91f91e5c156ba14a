"""On a test's PYTHONPATH, this does for other programs what `skip_slow_import` does for ours."""

raise ImportError
