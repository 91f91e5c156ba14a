"""`iriskit export` writes marks where there are marks, and touches nothing else."""

import csv
import io
import shutil
import zipfile

import nbformat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from iriskit.roster.sheet import read_sheet
from tests import kit
from tests.collect.downloads import collect, iriskit, moodle, saved, worksheet, zipped

NAMES = ["marked", "zero", "excused", "unmarked", "unreadable", "missing"]
CANVAS = (
    "Student,ID,SIS Login ID,Section,Quiz (54),Tiny (55),Current Score\r\n"
    ",,,,,Manual Posting,\r\n"
    "    Points Possible,,,,5.00,20.00,(read only)\r\n"
    '"=Marked(), @Synthetic",1,marked,"A",1.50,<marked>,80\r\n'
    '"Zero, Synthetic",2,zero,A,,<zero>,80\r\n'
    '"Excused, Synthetic",3,excused,A,,EX,80\r\n'
    '"Unmarked, Synthetic",4,unmarked,A,,7.00,80\r\n'
    '"Unreadable, Synthetic",5,unreadable,A,,3.00,80\r\n'
    '"Missing, Synthetic",6,missing,A,,,80'
)


def canvas(marked="", zero=""):
    return CANVAS.replace("<marked>", marked).replace("<zero>", zero)


@pytest.fixture(scope="session")
def graded(once, tiny):
    """Students named for their standing, collected from Canvas. The marked have full marks."""

    def build(root):
        course = tiny.copy(root / "course")
        files = {
            "marked_1_901_data.csv": "1",
            "marked_1_902_w.ipynb": course.solved(),
            "zero_2_903_w.zip": zipped({"w.ipynb": course.blank()}),
            "excused_3_904_w.ipynb": course.solved(),
            "unmarked_4_905_w.ipynb": course.solved(),
            "unreadable_5_906_w.pdf": "%PDF",
        }
        collect(course, files, roster=canvas())
        course.run("grade")
        with course.gradebook() as gradebook:
            most = gradebook.find_grade_cell("why", "tiny", "tiny").max_score
        for student, points in {"marked": most, "excused": most, "zero": 0}.items():
            course.mark_by_hand(student, "why", points)

    return kit.Course(once("exporting", build) / "course")


@pytest.fixture
def course(graded, tmp_path):
    return graded.copy(tmp_path / "course")


def export(course, content, *arguments, name="grades.csv", **how):
    path = saved(course, name, content)
    before = path.read_bytes()
    said = iriskit(course, "export", *arguments, "--gradebook", path, **how)
    assert path.read_bytes() == before
    return said


def written(course, name):
    return (course.root / "exports" / name).read_bytes()


def test_the_csv_has_a_column_a_question_and_no_false_zero(course):
    course.run("export", "tiny")
    text = written(course, "tiny.csv").decode("utf-8-sig")
    rows = {row["student"]: row for row in csv.DictReader(io.StringIO(text))}
    most = rows["marked"]["maximum"]
    assert [rows[name]["total"] for name in NAMES] == [most, "0", most, "", "", ""]
    assert [rows[name]["status"] for name in NAMES[3:]] == ["not yet marked", *NAMES[4:]]
    assert float(rows["unmarked"]["middle_test"]) == course.marks()["unmarked"]["middle"]
    assert rows["unmarked"]["why"] == rows["unreadable"]["middle_test"] == ""
    assert rows["marked"]["name"] == "'@Synthetic =Marked()"


def test_new_work_is_not_exported_with_the_old_mark(course):
    collect(course, {"marked_1_999_w.ipynb": course.blank()})
    assert "not yet graded: marked" in export(course, canvas("9.00"))
    assert written(course, "tiny-canvas.csv").decode() == canvas("9.00", "0")


def test_with_nothing_named_every_assignment_is_exported(course):
    shutil.copytree(course.root / "source" / "tiny", course.root / "source" / "next")
    kit.Course(course.root, "next").submit("zero", course.blank())
    course.run("export")
    assert sorted(kit.files_in(course.root / "exports")) == [
        "all-totals.csv",
        "next.csv",
        "tiny.csv",
    ]
    assert b"zero,Synthetic Zero,,,0\r\n" in written(course, "all-totals.csv")


def test_a_changed_manual_mark_reaches_the_pages(course):
    course.mark_by_hand("unmarked", "why", 1, "Say more on the weight.")
    assert "4 with a mark" in iriskit(course, "export")
    assert "Say more on the weight." in course.feedback("unmarked")


def test_canvas_gets_its_own_file_back_with_scaled_marks(course):
    said = export(course, canvas(marked="4.00"))
    assert written(course, "tiny-canvas.csv").decode() == canvas("20", "0")
    assert "to the column's 20" in said and "Replaces a different grade in the file: marked" in said


def test_canvas_feedback_has_the_ids_and_the_type_of_the_upload(course):
    assert "only under feedback/: unreadable" in iriskit(course, "export", "canvas")
    packed = zipfile.ZipFile(io.BytesIO(written(course, "tiny-canvas-feedback.zip")))
    assert sorted(packed.namelist()) == [
        "student_1_902_feedback.ipynb",
        "student_2_903_feedback.zip",
        "student_3_904_feedback.ipynb",
    ]
    nbformat.validate(nbformat.reads(packed.read("student_1_902_feedback.ipynb").decode(), 4))
    assert zipfile.is_zipfile(packed.open("student_2_903_feedback.zip"))


def test_a_moodle_worksheet_keeps_its_comments_and_its_language(course):
    collect(course, {moodle("Synthetic Bonus", 701): course.solved()})
    course.run("grade")
    course.mark_by_hand("synthetic-bonus", "why", 1)
    with course.gradebook() as gradebook:
        gradebook.find_grade("why", "tiny", "tiny", "synthetic-bonus").extra_credit = 50
    sheet = (
        "\ufeffID;Vollständiger Name;Bewertung;Bestwertung;Zuletzt geändert (Bewertung);Kommentar\n"
        'Teilnehmer/in701;Synthetic Bonus;{};7,50;-;"Gut;\n""sehr"" gut"\n'
        "Teilnehmer/in702;Synthetic Other;3,00;7,50;-;Bleibt\n"
    )
    assert "Held to 0–7.5" in export(course, sheet.format(""), "moodle", "tiny")
    assert written(course, "tiny-moodle.csv").decode() == sheet.format("7.5")
    packed = zipfile.ZipFile(io.BytesIO(written(course, "tiny-moodle-feedback.zip")))
    page = packed.read("synthetic-bonus_701_assignsubmission_file_/feedback.html")
    assert page.decode() == course.page("synthetic-bonus")
    other = worksheet((801, "Synthetic Bonus", "bonus"))
    assert "another assignment's worksheet" in export(course, other, ok=False)


def test_a_blackboard_file_keeps_its_encoding_and_quotes(course):
    sheet = (
        '"Last Name"\t"Username"\t"All [Total Pts: up to 60] |1"\t"HW [Total Pts: 50 Score] |2"\n'
        '"Märked"\t"Marked"\t"4"\t"{}"\n"Missing"\t"missing"\t"4"\t"Needs Grading"\n'
    )
    said = export(course, sheet.format("").encode("utf-16"), name="gc.xls")
    assert written(course, "tiny-blackboard.xls") == sheet.format("50").encode("utf-16")
    assert "links them to it): excused, zero" in said


@pytest.mark.parametrize(
    ("content", "arguments", "cause"),
    [
        (canvas().replace("Tiny", "Homework"), [], '"Quiz" (or 54), "Homework" (or 55)'),
        (canvas(), ["--column", "Exam"], "no column 'Exam'"),
        (canvas().replace("20.00", "0.00"), [], "How many points"),
        (canvas().replace("20.00", '"1,000"'), [], "How many points"),
        (canvas(), ["moodle"], "is from Canvas"),
        (canvas(), ["--output", "../grades.csv"], "is the downloaded file"),
        (canvas(), ["canvass"], "Did you mean canvas?"),
        (worksheet((7, "A", "a")).replace("Maximum grade", "Scale"), [], "on a scale"),
        ("Username,HW [Total Pts: 5 Letter] |2\nmarked,\n", [], "show it as points"),
        ("id,email\nmarked,m@example.edu\n", [], "is a class list"),
    ],
)
def test_a_doubtful_export_stops_and_writes_nothing(course, content, arguments, cause):
    assert cause in export(course, content, *arguments, ok=False)
    assert not (course.root / "exports").exists()


def test_a_column_and_an_output_can_be_named(course, tmp_path):
    export(course, canvas(), "--column", "quiz", "--output", tmp_path / "out" / "up.csv")
    assert b'"A",5,,80' in (tmp_path / "out" / "up.csv").read_bytes()
    assert (tmp_path / "out" / "up-feedback.zip").exists()


cells = st.lists(st.text('aé,;"\n\t ', max_size=5), min_size=3, max_size=3)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(cells, min_size=1, max_size=4), st.sampled_from(",;\t"), st.sampled_from([0, 1]))
def test_filling_a_cell_changes_no_other(tmp_path_factory, rows, separator, quoting):
    path, file = tmp_path_factory.getbasetemp() / "filled.csv", io.StringIO()
    csv.writer(file, delimiter=separator, quoting=quoting).writerows([["id", "x", "y"], *rows])
    path.write_bytes(file.getvalue().encode())
    sheet = read_sheet(path, lambda sheet: sheet.column("y"))
    assert sheet.filled(1, {}) == path.read_bytes()
    after = io.StringIO(sheet.filled(1, {sheet.rows[0].line: "7.5"}).decode(), newline="")
    rows[0][1] = "7.5"
    assert list(csv.reader(after, delimiter=separator))[1:] == rows
