"""What nbgrader's three converters do in an iriskit course."""

from typing import Any

from iriskit.course.folders import Course
from iriskit.problem import Problem


def release(converter: Any, course: Course, names: list[str]) -> None:
    from iriskit.release import publishing

    released = publishing.release(course, names, record=not converter.no_database)
    for note in released.notes:
        converter.log.info("%s", note)
    if released.refusals:
        raise Problem(released.refusal)


def grade(converter: Any, course: Course, names: list[str]) -> None:
    from iriskit.grading.classes import grade_classes
    from iriskit.judging.result import points

    if converter.config.get("Execute", {}).get("enabled") is False:
        raise Problem("--no-execute is not supported: outputs in a submission are never trusted.")
    wanted = converter.coursedir.student_id
    graded = grade_classes(course, names, wanted, converter.force)
    for assignment, everyone in graded.classes:
        for one in everyone:
            if one.result:
                mark = [f"{points(one.on_tests)} on the tests"] if one.marks else []
                line = f"{assignment.name}, {one.student.id}: {'; '.join(mark + one.remarks)}"
                (converter.log.info if one.marks else converter.log.warning)("%s", line)
                if wanted != "*" and not one.marks:
                    raise Problem(line)
    if graded.faults:
        raise Problem("\n".join(graded.faults))


def feedback(converter: Any, course: Course, names: list[str]) -> None:
    from iriskit.feedback.pages import write_feedback
    from iriskit.marking import standings
    from iriskit.release.prepared import prepare

    with course.lock():
        for assignment in prepare(course, course.assignments(names)):
            everyone = standings(course, assignment)
            write_feedback(course, assignment, everyone)
            if waiting := [one.student.id for one in everyone if one.status == "ungraded"]:
                converter.log.warning("Autograde these first: %s", ", ".join(waiting))
            converter.log.info("The feedback on %s is up to date.", assignment.name)
