"""Typed times mean what was typed, or get a question back."""

from datetime import UTC, datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from iriskit.problem import Problem
from iriskit.times import as_timestamp, duration_in_words, read_duration, read_time

BERLIN = ZoneInfo("Europe/Berlin")
quickly = settings(derandomize=True, deadline=None, max_examples=150, database=None)
moments = st.datetimes(datetime(1990, 1, 1), datetime(2090, 1, 1))


@pytest.mark.parametrize(
    ("typed", "utc"),
    [
        ("2027-03-01 23:59 -0400", "2027-03-02 03:59"),
        ("March 1 2027 11:59 PM America/New_York", "2027-03-02 04:59"),
        ("March 1st, 2027 at 11:59 p.m. america/new_york", "2027-03-02 04:59"),
        ("2027-03-01 23:59", "2027-03-01 22:59"),
        ("2027-07-01 23:59", "2027-07-01 21:59"),
        ("2027-03-01T12:00:00+02:00", "2027-03-01 10:00"),
        ("2027-03-01 12:00:00 +02:00", "2027-03-01 10:00"),
        ("2027-03-01 12:00 UTC+2", "2027-03-01 10:00"),
        ("2027-03-01 12:00 GMT-3:30", "2027-03-01 15:30"),
        ("2027-03-01 12:00 Etc/GMT+2", "2027-03-01 14:00"),
        ("2027-03-01T12:00Z", "2027-03-01 12:00"),
        ("2027-07-01 12:00 PDT", "2027-07-01 19:00"),
        ("2027-07-01 12:00 CEST", "2027-07-01 10:00"),
        ("2027-07-01 5pm ET", "2027-07-01 21:00"),
        ("2027-10-31 02:30 CEST", "2027-10-31 00:30"),
        ("2027-10-31 02:30 CET", "2027-10-31 01:30"),
        ("2027-03-01 12:00 America/Port-au-Prince", "2027-03-01 17:00"),
        ("Monday, 1 March 2027, 2:05 PM", "2027-03-01 13:05"),
        ("noon 1 March 2027", "2027-03-01 11:00"),
        ("25/03/2027 09:00", "2027-03-25 08:00"),
        ("03/25/2027 09:00", "2027-03-25 08:00"),
        ("2027-03-01-14-05-09", "2027-03-01 13:05:09"),
        ("2027-03-04", "2027-03-04 22:59:59"),
    ],
)
def test_a_time_means_what_was_typed(typed, utc):
    assert read_time(typed, BERLIN, time(23, 59, 59)) == datetime.fromisoformat(utc)


@pytest.mark.parametrize(
    ("typed", "question"),
    [
        ("03/04/2027", "4 March 2027 or 3 April 2027"),
        ("3.4.2027 12:00 +0100", "4 March 2027 or 3 April 2027"),
        ("12:00 03-04-2027", "4 March 2027 or 3 April 2027"),
        ("2027-03-01 23:59 CST", "Which time zone is CST"),
        ("2027-03-01 23:59 IST", "Which time zone is IST"),
        ("2027-07-01 23:59 EST", "is on EDT, not EST"),
        ("2027-03-01 23:59 Mars/Olympus", "Which time zone"),
        ("2027-03-28 02:30", "clocks go forward"),
        ("2027-10-31 02:30", r"02:30 \+0200 for the first or 02:30 \+0100"),
        ("March 1 23:59", "Which day, month and year"),
        ("1/13/27 23:59", "Which day, month and year"),
        ("Friday 1 March 2027 12:00", "is a Monday"),
        ("2027-03-01", "What time of day"),
        ("2027-02-30 12:00", "not a date"),
        ("2027-13-01 12:00", "not a date"),
        ("2027-03-01 12:00 PST +0100", "not a date"),
        ("tomorrow", "not a date"),
    ],
)
def test_a_doubtful_time_gets_a_question_back(typed, question):
    with pytest.raises(Problem, match=question):
        read_time(typed, BERLIN)


def test_an_ambiguous_abbreviation_is_clear_in_its_own_zone():
    chicago = ZoneInfo("America/Chicago")
    assert read_time("2027-03-01 12:00 CST", chicago) == datetime(2027, 3, 1, 18)


@quickly
@given(
    moments, st.integers(-48, 56), st.sampled_from(["%F %T.%f %z", "%B %d %Y %I:%M:%S.%f %p %z"])
)
def test_any_offset_is_honoured(moment, quarters, form):
    there = moment.replace(tzinfo=UTC).astimezone(timezone(timedelta(minutes=15 * quarters)))
    assert read_time(there.strftime(form), BERLIN) == moment
    assert read_time(as_timestamp(moment), BERLIN) == moment


@quickly
@given(st.lists(st.sampled_from([*"0123456789:/-+. TZ", "2027", "pm", "UTC", "March", "²", "nan"])))
def test_nonsense_is_a_problem_and_never_a_crash(pieces):
    for read in (lambda text: read_time(text, BERLIN), read_duration):
        try:
            read("".join(pieces))
        except Problem as problem:
            assert str(problem)


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [("15m", 15), ("2d", 2880), ("1d12h", 2160), ("1.5 hrs", 90), ("1 week", 10080), ("0", 0)],
)
def test_a_duration_means_what_was_typed(typed, minutes):
    assert read_duration(typed) == timedelta(minutes=minutes)


@pytest.mark.parametrize("typed", ["15", "-2d", "1 month", "2 fortnights", "5ms", ""])
def test_a_duration_needs_a_known_unit(typed):
    with pytest.raises(Problem, match="How long"):
        read_duration(typed)


@quickly
@given(st.integers(0, 10**8))
def test_an_echoed_duration_reads_back(seconds):
    duration = timedelta(seconds=seconds)
    assert read_duration(duration_in_words(duration)) == duration
