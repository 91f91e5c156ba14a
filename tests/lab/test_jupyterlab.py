"""One assignment's whole way through JupyterLab, with a server for each of two people."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.lab.jupyter import PATIENCE, mark, press
from tests.tiny.lesson import FULL

ANSWERS = {
    "spread": "def spread(values): return np.abs(values - middle(values)).mean()",
    "doubled": "def doubled(values): return values * 2",
}
HINT = "You add the values up, but never divide."


@pytest.fixture(autouse=True)
def patient():
    expect.set_options(timeout=PATIENCE)
    yield
    expect.set_options(timeout=None)


def menu(lab, name, item):
    lab.get_by_role("menuitem", name=name, exact=True).click()
    lab.locator(".lm-Menu-itemLabel").get_by_text(item, exact=True).click()


def cell(lab, text):
    return lab.locator(".jp-Cell", has=lab.locator(".cm-content", has_text=text))


def type_into(lab, text, source):
    cell(lab, text).locator(".cm-content").click()
    lab.keyboard.press("ControlOrMeta+a")
    lab.keyboard.insert_text(source)


def run_all(lab):
    expect(lab.locator("#jp-main-statusbar")).to_contain_text("Idle")
    menu(lab, "Run", "Run All Cells")


def validate(lab):
    """Validate saves the notebook first."""
    lab.locator(".jp-NotebookPanel-toolbar").get_by_text("Validate", exact=True).click()
    verdict = lab.locator("#validation-message").inner_text()
    lab.locator(".jp-Dialog").get_by_role("button", name="OK").click()
    return verdict


def answer_the_notebook(lab):
    expect(cell(lab, "def middle")).to_be_visible()
    assert validate(lab).count("is not answered yet") == 3

    for name, source in ANSWERS.items():
        type_into(lab, f"def {name}", source)
    type_into(lab, "def middle", "def middle(values): return sum(values)")
    run_all(lab)
    check = cell(lab, "check(middle)").locator(".jp-OutputArea")
    expect(check).to_contain_text(HINT)
    verdict = validate(lab)
    assert HINT in verdict and "doubled" not in verdict

    type_into(lab, "def middle", "def middle(values): return sum(values) / len(values)")
    lab.locator(".jp-RenderedMarkdown", has_text="YOUR ANSWER HERE").dblclick()
    type_into(lab, "YOUR ANSWER HERE", "Far values would count for too much.")
    run_all(lab)
    expect(check).to_contain_text("✓ middle is right")
    assert "Success!" in validate(lab)


def test_an_assignment_goes_out_and_its_feedback_comes_back(course, teacher, ada, window):
    shutil.rmtree(course.root / "release")
    (course.root / "gradebook.db").unlink()
    ada.start()
    office = teacher.start().open(window, "lab")
    menu(office, "Nbgrader", "Formgrader")
    formgrader = office.wait_for_selector("iframe[src*=formgrader]").content_frame()
    expect(formgrader.locator("td.name")).to_have_text("tiny")
    expect(formgrader.locator(".alert-warning")).to_have_count(0)
    assert "Released release/tiny" in press(formgrader, "assign")
    press(formgrader, "release")

    lab = ada.open(window, "lab")
    menu(lab, "Nbgrader", "Assignment List")
    lab.get_by_role("button", name="Fetch", exact=True).click()
    fetched = lab.locator("#fetched_assignments_list")
    fetched.locator(".assignment-notebooks-link").click()
    fetched.locator(".assignment-notebooks").get_by_text("tiny", exact=True).click()
    answer_the_notebook(lab)
    lab.get_by_role("tab", name="Assignments").click()
    lab.get_by_role("button", name="Submit", exact=True).click()
    submitted = lab.locator("#submitted_assignments_list")
    expect(submitted).to_contain_text("tiny")

    press(formgrader, "collect")
    formgrader.locator("td.num-submissions a").click()
    assert f"ada: {FULL} on the tests" in press(formgrader, "autograde")
    expect(formgrader.locator("td.status")).to_have_text("needs manual grading")
    for link in ("Manual Grading", "tiny", "tiny", "Submission #1"):
        with formgrader.expect_navigation():
            formgrader.locator("td, .nav").get_by_role("link", name=link, exact=True).click()
    expect(formgrader.locator("main")).to_contain_text("Far values would count for too much.")
    mark(formgrader, "why", 1.5, "Say why they would.")
    formgrader.goto(teacher.url("formgrader/manage_assignments"))
    press(formgrader, "generate-feedback")
    press(formgrader, "release-feedback")

    lab.locator("#refresh_assignments_list").click()
    expect(submitted).to_contain_text("feedback available to fetch")
    submitted.get_by_role("button", name="Fetch Feedback").click()
    submitted.get_by_text("(view feedback)").click()
    lab.locator(".jp-DirListing-item", has_text="tiny.html").dblclick()
    page = lab.frame_locator(".jp-HTMLViewer iframe").locator("main")
    expect(page).to_contain_text("7.5 / 8")
    expect(page).to_contain_text("Say why they would.")
