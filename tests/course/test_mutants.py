import pytest

from tests.course import lessons, mutate


@pytest.mark.parametrize("assignment", lessons.ASSIGNMENTS)
def test_every_mutant_that_changes_stated_behaviour_loses_points(assignment):
    verdicts = dict(mutate.verdicts(assignment, plots=False))
    assert "caught" in verdicts.values()
    assert [label for label, verdict in verdicts.items() if verdict == "missed"] == []
