"""Run a test cell's `judge` region, to get its question as data."""

import io
import re
import signal
import textwrap
from contextlib import redirect_stdout

from iriskit.authoring.judging import record
from iriskit.checks.question import Question

_IMPORTS_JUDGE = re.compile(r"from\s+iriskit\s+import\s+(\([^)]*|.*)\bjudge\b|\biriskit\.judge\(")
_SECONDS = 120


class BadTest(Exception):
    pass


class _TooSlow(BaseException):
    """Not an Exception, which calling a reference or a mistake would record as its result."""


def question_in(regions: list[str], visible: str, label: str) -> Question | None:
    """None for an ordinary test."""
    if _IMPORTS_JUDGE.search(visible):
        raise BadTest(
            "this `judge` test would reach students. Put it between "
            '"### BEGIN HIDDEN TESTS" and "### END HIDDEN TESTS".'
        )
    region = "\n".join(map(textwrap.dedent, regions))
    if not _IMPORTS_JUDGE.search(region):
        if re.search(r"^with judge\(", region, re.MULTILINE):
            raise BadTest("the hidden test uses `judge`. Add `from iriskit import judge` to it.")
        return None
    questions = _record(region, label)
    if len(questions) != 1:
        raise BadTest(f"a test cell needs one `with judge(…)` block, and has {len(questions)}.")
    return questions[0]


def _record(region: str, label: str) -> list[Question]:
    signal.signal(signal.SIGVTALRM, _give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, _SECONDS)
    try:
        with redirect_stdout(io.StringIO()):
            return record(region, label)
    except NameError as error:
        if f"judge({error.name}," in region:
            raise BadTest(f'put the name in quotes: judge("{error.name}", …).') from None
        raise BadTest(
            f"the hidden test uses `{error.name}`, which it does not define. A `judge` region "
            "cannot see the notebook's names: import or define it between the markers."
        ) from None
    except _TooSlow:
        raise BadTest(
            f"the reference or a known mistake ran for {_SECONDS} s. Use cases on which all end."
        ) from None
    except Exception as error:
        raise BadTest(f"the hidden test fails: {type(error).__name__}: {error}") from None
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def _give_up(*_: object) -> None:
    raise _TooSlow
