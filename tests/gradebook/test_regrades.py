"""Regrading keeps what a marker did, and says what moved."""

from tests.tiny import lesson


def written(course, student):
    with course.gradebook() as gradebook:
        place = ("why", "tiny", "tiny", student)
        grade = gradebook.find_grade(*place)
        return grade.manual_score, gradebook.find_comment(*place).comment, grade.needs_manual_grade


def marked(course):
    course.submit("marked", course.solved())
    course.run("grade")
    course.mark_by_hand("marked", "why", 1.5, "Say <b>why</b>.")


def test_a_manual_mark_shows_without_running_anything_and_survives_force(course):
    marked(course)
    assert "Graded 0" in course.run("grade")
    assert "7.5 / 8" in course.feedback("marked")
    assert "Say <b>why</b>." in course.feedback("marked")
    assert "Graded 1" in course.run("grade", "--force")
    assert written(course, "marked") == (1.5, "Say <b>why</b>.", False)


def test_a_mark_for_an_answer_that_has_changed_is_kept_for_review(course):
    marked(course)
    course.submit("marked", course.solved(middle="def middle(v): return np.mean(v)"))
    assert "review" not in course.run("grade")
    course.submit("marked", course.solved(why="I have changed my mind."))
    for _ in range(2):
        assert "review why: the answer has changed" in course.run("grade")
    assert written(course, "marked") == (1.5, "Say <b>why</b>.", True)
    assert "6 / 6 so far" in course.feedback("marked")
    course.mark_by_hand("marked", "why", 1.5)
    assert "review" not in course.run("grade")
    assert "7.5 / 8" in course.feedback("marked")


def test_changing_tests_points_and_cells_keeps_manual_marks_and_lists_moves(course):
    marked(course)
    course.submit(
        "caps_at_ten", course.solved(doubled="def doubled(v): return 2 * v.clip(None, 10)")
    )
    course.run("grade")
    with course.editing() as source:
        source.answer(doubled_test=source.text("doubled_test").replace("8.5", "85.0"))
        source["why"]["metadata"]["nbgrader"]["points"] = 1
        source.cells += lesson.plot_question()
    course.run("release")
    output = course.run("grade")
    assert "caps_at_ten: 6 → 5" in output
    assert "marked: " not in output
    assert "1.5 is above the maximum of 1" in output
    assert course.marks()["marked"] == {"middle": 2, "spread": 2, "doubled": 2, "plot_points": 0}
    assert written(course, "marked") == (1.5, "Say <b>why</b>.", True)


def test_the_mark_for_a_removed_cell_returns_with_the_cell(course):
    marked(course)
    whole = course.source()
    with course.editing() as source:
        source.delete("why")
    assert "its manual mark of 1.5 is kept" in course.run("grade")
    assert "6 / 6" in course.feedback("marked")
    whole.save(course.path("source"))
    course.run("grade")
    assert written(course, "marked") == (1.5, "Say <b>why</b>.", False)


def test_work_that_becomes_unreadable_loses_its_old_automatic_marks_only(course):
    marked(course)
    course.submit("marked", {"tiny.ipynb": "{"})
    course.run("grade")
    assert course.marks()["marked"] == {}
    assert written(course, "marked")[0] == 1.5
