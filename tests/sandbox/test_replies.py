"""Whatever the sandbox sends is refused or understood, and is never trusted."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from iriskit.checks.calling import Outcome
from iriskit.checks.explanation import explain
from iriskit.checks.question import Attempt
from iriskit.sandbox.messages import Found, Ran, decode, encode
from tests.course import lessons

seeded = settings(max_examples=300, derandomize=True, deadline=None, database=None)
keys = st.sampled_from(
    ["$", "value", "error", "kind", "columns", "outputs", "final", "step", "'a'"]
)
scalars = st.none() | st.booleans() | st.floats() | st.integers() | st.just(10**400)
scalars |= st.text(max_size=5) | st.sampled_from(["frame", "pattern", "object", "\ud800"])
anything = st.recursive(scalars, lambda c: st.lists(c, max_size=4) | st.dictionaries(keys, c))
GOOD = encode(Outcome([1.5, {"'a'": [None]}], printed=True))
damaged = st.builds(
    lambda at, junk, gap: GOOD[:at] + junk + GOOD[at + gap :],
    st.integers(0, len(GOOD)),
    st.binary(max_size=4),
    st.integers(0, 4),
)


@seeded
@given(st.binary() | damaged | anything.map(lambda data: json.dumps(data).encode()))
def test_any_bytes_decode_to_a_reply_or_are_refused(line):
    for kind in (Outcome, Ran, Found):
        with suppress(ValueError):
            assert isinstance(decode(line, kind), kind)


@settings(seeded, max_examples=60)
@given(anything)
def test_any_value_is_judged_wrong_and_explained(value):
    outcome = decode(json.dumps({"value": value}).encode(), Outcome)
    for assignment in lessons.ASSIGNMENTS:
        for question in lessons.questions(assignment).values():
            attempts = [Attempt.of(trial, outcome) for trial in question.trials]
            assert any(attempt.complaints for attempt in attempts)
            assert explain(question, attempts).hint
