"""The feedback page and the class report, as read in a real browser."""

import pytest

from tests.tiny import lesson

HOSTILE = "</pre><script>window.ran = 1</script><img src=x onerror='window.ran = 1'>"
DOUBLED = {
    "prints": ("print(2 * v)", "prints, but returns None"),
    "flips_the_sign": ("return -2 * v", "sign is flipped"),
    "triples": ("return 3 * v", "1.5 times the right ones"),
    "triples_too": ("return [x + x + x for x in v]", "1.5 times the right ones"),
    "drops_a_value": ("return 2 * v[1:]", "should be 3 items long"),
    "adds_one": ("return 2 * v + 1", "off by +1"),
    "reverses": ("return 2 * v[::-1]", "another order"),
    "rounds": ("return np.round(2 * v)", "is rounded"),
    "returns_text": ("return str(2 * v)", "should be a sequence, but it is text"),
    "overruns": ("first = 2\n    return np.stack([v[99]])", "On this linereturn np.stack([v[99]])"),
    "lacks_a_module": ("return two * v\nfrom absent import two", "No module named 'absent'"),
    "forgets_a_colon": ("if v\n        return v", "missing colon"),
}


@pytest.fixture(scope="module")
def graded(tiny, tmp_path_factory):
    course = tiny.copy(tmp_path_factory.mktemp("pages"))
    with course.editing() as source:
        source.cells += lesson.plot_question()
    course.run("release")
    for student, (body, _) in DOUBLED.items():
        course.submit(student, course.solved(doubled=f"def doubled(v):\n    {body}"))
    hostile = course.solved(
        middle="def middle(v):\n    return sum(v)",
        doubled=f"def doubled(v):\n    raise ValueError({HOSTILE!r})  # {'long ' * 60}",
        plot_points="def plot_points(xs, ys):\n    plt.scatter(xs, ys)\n    plt.show()",
        why=HOSTILE,
    )
    course.submit("writes #html", {"<b>mine.ipynb": hostile.add(f"{HOSTILE!r} + 1")})
    course.submit("right", course.solved())
    course.submit("truncates", {"tiny.ipynb": "{"})
    course.submit("exits", course.solved(doubled="def doubled(v): import os; os._exit(1)"))
    course.run("grade")
    with course.gradebook() as gradebook:
        gradebook.add_student("absent")
    course.run("report")
    return course


@pytest.fixture(params=[1200, 360], ids=["desktop", "phone"])
def visit(browser, request):
    page, fetched = browser.new_page(viewport={"width": request.param, "height": 800}), []
    page.route(
        "**/*",
        lambda route: route.continue_() if route.request.url[:5] == "file:" else route.abort(),
    )
    page.on("request", lambda sent: fetched.append(sent.url))

    def open_page(path):
        page.goto(path.as_uri())
        assert [url for url in fetched if not url.startswith("data:")] == [path.as_uri()]
        assert page.evaluate("document.documentElement.scrollWidth") <= request.param
        assert page.evaluate("[window.ran, document.scripts.length]") == [None, 0]
        return page

    yield open_page
    page.close()


def test_the_feedback_page_shows_the_mark_the_hints_and_the_plot(graded, visit):
    page = visit(graded.path("feedback", "writes #html", ".html"))
    assert page.locator(".score").inner_text() == "2 / 8 so far"
    assert page.locator("tbody tr").count() == 5
    middle = page.locator("#tiny-middle_test").inner_text()
    for words in (
        "never divide",
        "middle(np.array([1.0, 2.0, 6.0]))",
        "3.0",
        "9.0",
        "return sum(v)",
    ):
        assert words in middle
    assert "label" in page.locator("#tiny-plot_points_test").inner_text()
    assert page.locator("img").evaluate("image => image.naturalWidth") > 300
    assert HOSTILE in page.locator("#tiny-doubled_test").inner_text()
    assert HOSTILE in page.locator("#tiny-why").inner_text()
    assert "not marked yet" in page.locator("#tiny-why").inner_text()


def test_the_class_report_says_what_to_reteach_and_who_needs_a_person(graded, visit):
    page = visit(graded.root / "reports" / "course.html")
    assert "15 of 17 students graded" in page.inner_text("main")
    known, unknown = page.locator(".card").all_inner_texts()
    assert "never divide" in known and "1 of 15" in known
    assert "return 3 * v" in unknown and "2 of 15" in unknown
    people = dict(text.split("\n", 1) for text in page.locator("details").all_inner_texts())
    assert "truncates" in people["Unreadable (1)"]
    assert "install it" in people["To review (1)"]
    assert "absent" in people["Missing (1)"]
    assert "exits" in people["Timed out, or stopped at another limit (1)"]
    assert "Written answers to mark (15)" in people
    page.locator(".card a").first.click()
    assert "Feedback for writes #html" in page.inner_text("header")


@pytest.mark.parametrize("student", DOUBLED)
def test_without_a_known_mistake_feedback_says_what_can_be_seen(graded, student):
    assert DOUBLED[student][1] in graded.feedback(student)


def test_a_right_answer_draws_no_hint(graded):
    assert "Hint" not in graded.feedback("right")


def test_no_page_holds_a_test_the_reference_or_a_frame_of_ours(graded):
    secrets = [
        "question.agrees",
        "tiny_reference",
        "np.mean",
        "Traceback",
        "iriskit/",
        "site-packages",
    ]
    for student in [*DOUBLED, "exits", "writes #html"]:
        page = graded.page(student)
        assert [s for s in [*secrets, lesson.SCHEME, lesson.WRITTEN_MODEL] if s in page] == []
