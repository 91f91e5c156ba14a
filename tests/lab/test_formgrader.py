"""A graded notebook, as a marker meets it in the formgrader."""

import base64
import io
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import nbformat
import pytest
from PIL import Image

from tests.lab.jupyter import Desk, mark
from tests.tiny import lesson

TAGS = "<script>ran=1</script><img src=/beacon onerror=ran=1>"
HOSTILE = [
    TAGS,
    "</div></pre><iframe src=/beacon></iframe><style>@import '/beacon';</style>",
    "[link](javascript:ran=1) ![picture](/beacon) ![lost](attachment:none.png)",
    "[link][one] ![picture][two]\n\n[one]: javascript:ran=1\n[two]: /beacon",
    "<javascript:ran=1> <a@beacon> http://127.0.0.1/beacon",
    "&lt;img src=/beacon&gt; &#60;img src=/beacon&#62; &#36;&#92;href{/beacon}{x}&#36;",
    r"$\href{javascript:ran=1}{x}$ $$\style{background:url(/beacon)}{x}$$ $\require{beacon}$",
    f"${TAGS}$\n\n$$\n\n{TAGS}\n\n$$\n\n\\begin{{a}}{TAGS}\\end{{a}}",
    f'```mermaid\ngraph TD; A["{TAGS}"]\n```\n\n```"><img/src=/beacon>\nx\n```',
    '![a](attachment:a.svg) ![b](attachment:b.png) ![c](data:image/png;base64,"onerror="ran=1)',
    "a&#10;&#10;![picture](/beacon)&#13;&#13;![picture](/beacon)",
    "# why",  # as an id, this would take the place of the box for the mark
]
ATTACHMENTS = {
    "a.svg": {"image/svg+xml": base64.b64encode(b"<svg onload='ran=1'/>").decode()},
    "b.png": {"image/png": '"><img src=/beacon>'},
}
CODE = f"""
from IPython.display import HTML, Javascript, Markdown, display
print("printed", {TAGS!r})
display(HTML({TAGS!r}), Markdown({TAGS!r}), Javascript("ran=1"))
display({{"text/html": {TAGS!r}, "image/png": {TAGS!r}}}, raw=True)
raise ValueError("raised " + {TAGS!r})
"""


@pytest.fixture(scope="module")
def course(tiny, tmp_path_factory):
    return tiny.copy(tmp_path_factory.mktemp("course"))


@pytest.fixture(scope="module")
def teacher(course, tmp_path_factory):
    with Desk(course.root, tmp_path_factory.mktemp("home")) as desk:
        yield desk.start()


@pytest.fixture
def graded(course, teacher, window):
    """Grade a student's notebook, and open it."""

    def open_page(student, notebook):
        course.submit(student, notebook)
        course.run("grade")
        nbformat.validate(nbformat.read(course.path("autograded", student), 4))
        with course.gradebook() as gradebook:
            submission = gradebook.find_submission_notebook("tiny", "tiny", student).id
        return teacher.open(window, f"formgrader/submissions/{submission}/")

    return open_page


def png(width):
    Image.new("RGB", (width, 5)).save(file := io.BytesIO(), "png")
    return base64.b64encode(file.getvalue()).decode()


def test_a_students_text_runs_nothing_and_fetches_nothing(course, graded, window):
    notebook = course.solved(
        why="\n\n".join(HOSTILE),
        doubled=f"def doubled(values):\n    raise ValueError({TAGS!r})",
        spread=f"def spread(values):\n    return {TAGS!r}",
    )
    for text in HOSTILE:
        notebook.add(text, after="title", kind="markdown").add(text, after="title", kind="raw")
    notebook.add(CODE, after="middle")
    for cell in notebook.cells:
        cell["attachments"] = ATTACHMENTS
    fetched = []
    window.on("request", lambda request: fetched.append(request.url))
    page = graded("eve", notebook)
    mark(page, "why", 0, "No.")

    assert page.evaluate("window.ran") is None
    assert fetched and not [url for url in fetched if "beacon" in url]
    body = page.locator("main")
    assert (
        body.locator("script, style, iframe, img, svg, .mermaid, a:not([href^='#'])").count() == 0
    )
    assert page.locator("[id=why]").count() == 1
    text = body.inner_text()
    assert f"printed {TAGS}" in text and f"raised {TAGS}" in text
    # The formgrader takes MathJax from the internet, so look at what it would be given.
    assert not [command for command in (r"\href", r"\style", r"\require") if command in text]


def test_an_ordinary_answer_reads_well_beside_its_marking_guide(course, graded):
    maths = r"$a_1 * b_1<c * \{d\}$"
    notebook = course.solved(
        why=f"If a < b & b<c then {maths}, **as** `f[0](x)<y` shows.\n\n"
        f"![my plot](attachment:my%20plot.png)\n\nOr ![](data:image/png;base64,{png(9)})"
    )
    notebook["why"]["attachments"] = {"my plot.png": {"image/png": png(7)}}
    page = graded("ben", notebook)

    answer = page.locator(".nbgrader_cell:has(input#why) .rendered_html")
    words = " ".join(answer.inner_text().split())
    assert words == f"If a < b & b<c then {maths}, as f[0](x)<y shows. Or"
    assert answer.locator("strong, code").all_inner_texts() == ["as", "f[0](x)<y"]
    assert answer.locator("img").evaluate_all("all => all.map(one => one.naturalWidth)") == [7, 9]
    shown = page.locator("main").inner_text()
    assert "6 of 6 points on the tests. To mark by hand: why." in shown
    assert lesson.WRITTEN_MODEL in shown and lesson.SCHEME in shown
    assert "not run in grading" in shown and "plt.plot(doubled(heights))" not in shown


def test_grading_while_a_marker_works_loses_nothing(course, graded):
    page = graded("ada", course.solved())
    classmates = [f"student{number}" for number in range(10)]
    for student in classmates:
        course.submit(student, course.solved())
    with ThreadPoolExecutor() as pool:
        grading, saves = pool.submit(course.run, "grade", "--force"), 0
        while not (saves and grading.done()):
            saves += 1
            mark(page, "why", 1 + saves % 2, f"Comment {saves}.")
        grading.result()

    with closing(sqlite3.connect(course.root / "gradebook.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert course.totals().items() >= dict.fromkeys(["ada", *classmates], lesson.FULL).items()
    course.run("grade")
    assert f"Comment {saves}." in course.feedback("ada")
    assert f"{lesson.FULL + 1 + saves % 2} / 8" in course.feedback("ada")
