"""The feedback page inside a notebook, for a platform that returns it under an .ipynb name."""

import json


def as_notebook(page: bytes) -> bytes:
    """As an output, which Jupyter and Colab show without running anything.

    The page's style sheet is left behind, since it would restyle the application round it.
    """
    html = page.partition(b"<main>")[2].rpartition(b"</main>")[0].decode()
    cell: dict[str, object] = {
        "cell_type": "code",
        "id": "feedback",
        "execution_count": None,
        "metadata": {},
        "source": "# Your feedback is below. Running this cell would clear it.",
        "outputs": [{"output_type": "display_data", "metadata": {}, "data": {"text/html": html}}],
    }
    return json.dumps(
        {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
    ).encode()
