"""The feedback page inside a notebook, for a platform that returns it under an .ipynb name."""

import json

from iriskit.course.assignment import Assignment
from iriskit.feedback.pages import Pictures
from iriskit.feedback.rendering import render
from iriskit.gradebook.standing import Standing


def feedback_notebook(assignment: Assignment, standing: Standing, pictures: Pictures) -> str:
    """As an output, which Jupyter and Colab show without running anything."""
    html = render("marks.html", assignment=assignment, standing=standing, pictures=pictures)
    cell: dict[str, object] = {
        "cell_type": "code",
        "id": "feedback",
        "execution_count": None,
        "metadata": {},
        "source": "# Your feedback is below. Running this cell would clear it.",
        "outputs": [{"output_type": "display_data", "metadata": {}, "data": {"text/html": html}}],
    }
    return json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 5})
