import pytest

from iriskit.course.folders import open_course
from iriskit.release.markers import BadMarker, course_markers


@pytest.fixture(scope="module")
def markers(tiny):
    return course_markers(open_course(tiny.root))


@pytest.mark.parametrize(
    "line",
    [
        "### BEGIN HIDDEN TEST",
        "### begin hidden tests",
        "### BEGIN  HIDDEN TESTS",
        "### BEGIN_HIDDEN_TESTS",
        "###BEGINSOLUTION",
        "### BEIGN SOLUTION",
        "### START SOLUTION",
        "### SOLUTION BEGIN",
        "### BEGIN HIDDEN",
        "### END OF SOLUTION",
        "    ### EDN SOLUTOIN",
        "=== BEGIN MARKSCHEME ===",
        "### BEGIN\u00a0SOLUTION",
    ],
)
def test_an_attempt_at_a_marker_is_caught(markers, line):
    with pytest.raises(BadMarker, match="is not a marker"):
        markers.verify(line)


@pytest.mark.parametrize(
    "line",
    [
        "## Solution",
        "# the solution",
        "# Find solution",
        "## Hidden tests",
        "# end",
        "end = solution",
    ],
)
def test_an_ordinary_line_is_not_taken_for_a_marker(markers, line):
    assert markers.verify(line) is None
